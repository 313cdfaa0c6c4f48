#include "ui/friends/host_form.h"

#include "ui/friends/plans.h"
#include "ui/friends/relay_choice.h"
#include "ui/kit/widgets/boxes.h"
#include "ui/kit/widgets/widgets.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QSpinBox>

namespace gridfire::ui::friends {

QLineEdit* makeNameField(const kit::Preferences& preferences)
{
    QLineEdit* name = kit::makeField(typedName(preferences));
    name->setAccessibleName(HostForm::tr("Your name:"));
    name->setPlaceholderText(HostForm::tr("Your name"));
    name->setMaxLength(opponents::kLongestName);
    return name;
}

HostForm::HostForm(const kit::Preferences& preferences, const OtherProgram* program, quint16 usualPort)
    : name_(makeNameField(preferences)), assistance_(new QCheckBox(tr("Allow hints"))),
      listed_(new QCheckBox(tr("Show among nearby games"))), port_(new QSpinBox),
      relays_(new QCheckBox(tr("Use relays")))
{
    assistance_->setChecked(preferences.get(kAssistanceSetting));
    listed_->setChecked(preferences.get(kListedSetting));
    relays_->setChecked(preferences.get(kUseRelaysSetting));
    relays_->setToolTip(tr("Turns then arrive by themselves. Otherwise you paste each into your chat."));
    port_->setRange(kPortSetting.least, kPortSetting.most);
    //: The network port: whichever is free.
    port_->setSpecialValueText(usualPort == 0 ? tr("Any", "port") : QString::number(usualPort));
    port_->setValue(preferences.get(kPortSetting));
    port_->setToolTip(tr("Choose one only if you have opened it in a firewall or a router."));

    QLabel* label = kit::makeLabel(tr("Port:"));
    label->setWordWrap(false);
    label->setBuddy(port_);
    QBoxLayout* rows = kit::makeColumn({kit::makeRow({{listed_, 1}, label, port_})}, {.margins = QMargins()});
    if (program != nullptr) {
        //: %1 is a program, such as KNavalBattle.
        QPushButton* link = kit::makeLink(tr("My friend has %1…").arg(program->name()));
        kit::onClick(link, this, [this, program] { emit otherProgramRequested(program); });
        rows->addWidget(link, 0, Qt::AlignLeft);
    }
    QWidget* more = kit::makePane(rows);
    fold_ = kit::makeFold(tr("More"), *more);
    connect(fold_, &QPushButton::toggled, this, &HostForm::unfolded);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(12);
    grid->addWidget(name_, 0, 0);
    grid->addWidget(assistance_, 0, 1);
    grid->addWidget(fold_, 0, 2);
    grid->addWidget(relays_, 0, 3);
    grid->addWidget(more, 1, 0, 1, 4);
    setByLetter(false);
}

void HostForm::focusName()
{
    name_->setFocus();
}

void HostForm::showOnlyRules()
{
    for (QWidget* child : findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
        child->setVisible(child == assistance_);
}

void HostForm::setByLetter(bool byLetter)
{
    fold_->setChecked(fold_->isChecked() && !byLetter);
    fold_->setHidden(byLetter);
    relays_->setHidden(!byLetter);
}

void HostForm::remember(kit::Preferences& preferences) const
{
    rememberName(preferences, name_->text());
    preferences.set(kAssistanceSetting, assistance_->isChecked());
    preferences.set(kListedSetting, listed_->isChecked());
    preferences.set(kUseRelaysSetting, relays_->isChecked());
    preferences.set(kPortSetting, port_->value());
}

} // namespace gridfire::ui::friends
