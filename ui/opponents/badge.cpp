#include "ui/opponents/badge.h"

#include "ui/kit/widgets/widgets.h"
#include "ui/opponents/insignia.h"

#include <QBoxLayout>
#include <QLabel>

namespace gridfire::ui::opponents {

Badge::Badge(const Profile& profile, QWidget* parent)
    : QWidget(parent), profile_(profile), detail_(kit::makeLabel({}, kit::TextRole::Muted))
{
    QLabel* name = kit::makeLabel(profile.name, kit::TextRole::Heading);
    name->setWordWrap(true);
    auto* words = new QVBoxLayout;
    words->setSpacing(0);
    words->addStretch();
    words->addWidget(name);
    words->addWidget(detail_);
    words->addStretch();

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(8);
    row->addWidget(new Insignia(profile.insignia, 2.5));
    row->addLayout(words, 1);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    setAccessibleName(profile.name);
    setToolTip(profile.manner);
    setNote({});
}

void Badge::setNote(const QString& note)
{
    QStringList parts{profile_.difficulty, note};
    parts.removeAll(QString());
    detail_->setText(parts.join(" · "));
    detail_->setVisible(!parts.isEmpty());
    setAccessibleDescription(detail_->text());
}

} // namespace gridfire::ui::opponents
