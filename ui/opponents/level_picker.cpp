#include "ui/opponents/level_picker.h"

#include "ui/kit/theme/art.h"
#include "ui/kit/widgets/boxes.h"
#include "ui/kit/widgets/widgets.h"
#include "ui/opponents/scores.h"
#include "ui/shell/game_module.h"

#include <QFrame>
#include <QRadioButton>

namespace gridfire::ui::opponents {

/// A radio button drawn as an opponent's insignia, with a tick once it has been beaten.
class LevelButton : public QRadioButton {
public:
    LevelButton(const Profile& profile, Lettering lettering)
        : QRadioButton(profile.name), profile_(profile), lettering_(lettering)
    {
        setAttribute(Qt::WA_Hover);
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
        setFocusPolicy(Qt::ClickFocus);
        setRecord({}, false);
    }

    void setRecord(const QString& score, bool beaten)
    {
        beaten_ = beaten;
        //: The player has won a game against this level.
        QStringList facts{profile_.difficulty, beaten ? LevelPicker::tr("Beaten") : QString(), score};
        facts.removeAll(QString());
        setAccessibleDescription((facts + QStringList{profile_.manner}).join(". "));
        // A tooltip guesses at rich text, and a score may hold people's names.
        setToolTip("<nobr>" + (QStringList{profile_.name} + facts).join(" · ").toHtmlEscaped() +
                   "</nobr><br>" + profile_.manner.toHtmlEscaped());
        update();
    }

    QSize sizeHint() const override
    {
        const QString& second = lettering_ == Lettering::Name ? profile_.name : profile_.difficulty;
        const QFontMetrics metrics(nameFont());
        const int words =
            std::max(metrics.horizontalAdvance(profile_.name), metrics.horizontalAdvance(second));
        const int side = qRound(2.4 * fontMetrics().height());
        return {std::max(side, words) + kPadding, side + letteringHeight() + 2 * kPadding};
    }

    QSize minimumSizeHint() const override
    {
        const int side = qRound(1.8 * fontMetrics().height()) + 2 * kPadding;
        return {side, side + letteringHeight()};
    }

private:
    static constexpr int kPadding = 4;

    bool hitButton(const QPoint& point) const override { return rect().contains(point); }
    QFont nameFont() const { return kit::scaledFont(font(), 0.92); }
    int letteringHeight() const { return (lettering_ == Lettering::Name ? 1 : 2) * fontMetrics().height(); }

    void paintEvent(QPaintEvent* /*event*/) override
    {
        const kit::Theme& theme = kit::currentTheme();
        kit::SmoothPainter painter(this);
        if (isChecked() || underMouse() || hasFocus()) {
            const qreal line = hasFocus() ? 2.5 : 1;
            kit::drawBox(painter, QRectF(rect()) - (QMarginsF() + line / 2), 8,
                         kit::withAlpha(theme.accent, isChecked() ? 0.14 : 0.05),
                         QPen(isChecked() || hasFocus() ? theme.accent : theme.border, line));
        }

        const QRectF room =
            QRectF(rect()).adjusted(kPadding, kPadding, -kPadding, -kPadding - letteringHeight());
        QRectF insignia({}, QSizeF(1, 1).scaled(room.size(), Qt::KeepAspectRatio));
        insignia.moveCenter(room.center());
        art_.draw(painter, profile_.insignia, insignia);
        if (beaten_) {
            const qreal radius = 0.21 * insignia.width();
            const QPointF centre = insignia.bottomRight() - QPointF(0.7, 0.8) * radius;
            kit::drawDisc(painter, centre, radius, theme.success, QPen(theme.panel, 1.5));
            painter.setPen(kit::roundPen(theme.panel, 0.28 * radius));
            const QPolygonF tick{QPointF(-0.42, 0.02) * radius, QPointF(-0.1, 0.36) * radius,
                                 QPointF(0.44, -0.32) * radius};
            painter.drawPolyline(tick.translated(centre));
        }

        const QRect line(0, height() - kPadding - letteringHeight() + 2, width(), fontMetrics().height());
        painter.setFont(nameFont());
        painter.setPen(theme.text);
        painter.drawText(line, Qt::AlignCenter,
                         painter.fontMetrics().elidedText(profile_.name, Qt::ElideRight, width()));
        if (lettering_ == Lettering::Name)
            return;
        painter.setFont(kit::scaledFont(font(), 0.88));
        painter.setPen(theme.mutedText);
        painter.drawText(line.translated(0, line.height() - 1), Qt::AlignCenter, profile_.difficulty);
    }

    Profile profile_;
    Lettering lettering_;
    bool beaten_ = false;
    kit::Art art_;
};

LevelPicker::LevelPicker(storage::GameKind kind, Lettering lettering, const kit::Preferences& preferences)
    : kind_(kind), opponents_(storage::levelsOf(kind))
{
    setAccessibleName(kind->solitary() ? tr("Grade") : tr("Opponent"));
    setLayout(kit::makeRow({}, {2, QMargins()}));
    const auto addButton = [this, lettering](const Profile& profile) {
        auto* button = buttons_.emplace_back(new LevelButton(profile, lettering));
        layout()->addWidget(button);
        connect(button, &QRadioButton::toggled, this,
                [this, button, index = buttons_.size() - 1](bool checked) {
                    // Tab stops once in the picker, at the choice; the arrows move from there.
                    button->setFocusPolicy(checked ? Qt::StrongFocus : Qt::ClickFocus);
                    if (checked) {
                        chosen_ = index;
                        emit changed();
                    }
                });
    };
    for (const storage::Opponent& level : opponents_)
        addButton(profileOf(level));
    if (!kind->solitary()) {
        auto* divider = new QFrame;
        divider->setFrameStyle(QFrame::VLine | QFrame::Plain);
        divider->setForegroundRole(QPalette::Mid);
        layout()->addWidget(divider);
        opponents_.emplace_back(rememberedNames(preferences));
        addButton(twoPeopleProfile());
    }
    const auto found = std::ranges::find(opponents_, friendWasChosen(preferences, kind)
                                                         ? rememberedNames(preferences)
                                                         : rememberedOpponent(preferences, kind));
    buttons_[found != opponents_.end() ? found - opponents_.begin() : 0]->setChecked(true);
}

bool LevelPicker::friendMayBeElsewhere() const
{
    return std::holds_alternative<storage::Pair>(chosen()) && shell::moduleOf(kind_).friendGame() != nullptr;
}

void LevelPicker::focusChoice()
{
    buttons_[chosen_]->setFocus();
}

void LevelPicker::setPeople(const storage::Pair& people)
{
    if (std::holds_alternative<storage::Pair>(opponents_.back()))
        opponents_.back() = people;
    showRecords();
}

void LevelPicker::setStandings(const storage::Standings& standings)
{
    standings_ = standings;
    showRecords();
}

QString LevelPicker::score() const
{
    return scoreText(standings_, kind_, chosen());
}

void LevelPicker::showRecords()
{
    for (std::size_t index = 0; index < buttons_.size(); ++index) {
        const storage::Opponent& each = opponents_[index];
        const bool beaten = std::holds_alternative<storage::Level>(each) && standings_.hasBeaten(each);
        buttons_[index]->setRecord(scoreText(standings_, kind_, each), beaten);
    }
}

} // namespace gridfire::ui::opponents
