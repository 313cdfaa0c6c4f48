#include "ui/friends/host_form.h"

#include "ui/friends/plans.h"
#include "ui/kit/widgets/widgets.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QLabel>
#include <QSpinBox>

namespace gridfire::ui::friends {

HostForm::HostForm(const kit::Preferences& preferences, quint16 usualPort)
    : assistance_(new QCheckBox(tr("Allow hints"))), listed_(new QCheckBox(tr("Show among nearby games"))),
      port_(new QSpinBox)
{
    assistance_->setChecked(preferences.get(kAssistanceSetting));
    listed_->setChecked(preferences.get(kListedSetting));
    port_->setRange(kPortSetting.least, kPortSetting.most);
    //: The network port: whichever is free.
    port_->setSpecialValueText(usualPort == 0 ? tr("Any", "port") : QString::number(usualPort));
    port_->setValue(preferences.get(kPortSetting));
    port_->setToolTip(tr("Choose one only if you have opened it in a firewall or a router."));
    QLabel* label = kit::makeLabel(tr("Port:"));
    label->setWordWrap(false);
    label->setBuddy(port_);
    setFocusProxy(assistance_);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->addWidget(assistance_, 0, 0);
    grid->addWidget(listed_, 1, 0);
    grid->addWidget(label, 1, 1);
    grid->addWidget(port_, 1, 2);
    grid->setColumnStretch(0, 1);
}

void HostForm::showOnlyRules()
{
    for (QWidget* child : findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
        child->setVisible(child == assistance_);
}

void HostForm::remember(kit::Preferences& preferences) const
{
    preferences.set(kAssistanceSetting, assistance_->isChecked());
    preferences.set(kListedSetting, listed_->isChecked());
    preferences.set(kPortSetting, port_->value());
}

} // namespace gridfire::ui::friends
