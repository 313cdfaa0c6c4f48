#include "ui/opponents/badge.h"

#include "ui/kit/widgets/widgets.h"
#include "ui/opponents/insignia.h"

#include <QBoxLayout>
#include <QLabel>

namespace gridfire::ui::opponents {

Badge::Badge(const Profile& profile, QWidget* parent)
    : QWidget(parent), difficulty_(profile.difficulty), note_(kit::makeLabel({}, kit::TextRole::Muted))
{
    QLabel* name = kit::makeLabel(profile.name, kit::TextRole::Heading);
    name->setWordWrap(true);
    auto* words = new QVBoxLayout;
    words->setSpacing(0);
    words->addWidget(name);
    if (!difficulty_.isEmpty()) {
        QLabel* difficulty = kit::makeLabel(difficulty_, kit::TextRole::Muted);
        name->setAlignment(Qt::AlignBottom);
        difficulty->setAlignment(Qt::AlignTop);
        words->addWidget(difficulty);
    }

    auto* row = new QHBoxLayout;
    row->setSpacing(8);
    row->addWidget(new Insignia(profile.insignia, 2.5));
    row->addLayout(words, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addLayout(row);
    column->addWidget(note_);
    setAccessibleName(profile.name);
    setToolTip(profile.manner);
    setNote({});
}

void Badge::setNote(const QString& note)
{
    note_->setText(note);
    note_->setVisible(!note.isEmpty());
    setAccessibleDescription(note.isEmpty() ? difficulty_ : difficulty_ + ", " + note);
}

} // namespace gridfire::ui::opponents
