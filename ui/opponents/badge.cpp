#include "ui/opponents/badge.h"

#include "ui/kit/widgets/boxes.h"
#include "ui/kit/widgets/widgets.h"

namespace gridfire::ui::opponents {

Insignia::Insignia(QString art, qreal lines) : name_(std::move(art))
{
    const int side = qRound(lines * fontMetrics().height());
    setFixedSize(side, side);
}

void Insignia::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    art_.draw(painter, name_, rect());
}

Badge::Badge(const Profile& profile)
    : difficulty_(profile.difficulty), note_(kit::makeLabel({}, kit::TextRole::Muted))
{
    QLabel* name = kit::makeLabel(profile.name, kit::TextRole::LongHeading);
    QBoxLayout* words = kit::makeColumn({name}, {.spacing = 0});
    if (!difficulty_.isEmpty()) {
        name->setAlignment(Qt::AlignBottom);
        words->addWidget(kit::makeLabel(difficulty_, kit::TextRole::Muted, Qt::AlignTop));
    }
    QBoxLayout* row = kit::makeRow({new Insignia(profile.insignia, 2.5), {words, 1}}, {.spacing = 8});
    setLayout(kit::makeColumn({row, note_}, {2, QMargins()}));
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
