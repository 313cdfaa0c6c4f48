#include "ui/kit/widgets/boxes.h"
#include "ui/kit/widgets/widgets.h"
#include "ui/opponents/badge.h"
#include "ui/war/field/field_painter.h"
#include "ui/war/panel/parts.h"

#include <QLocale>

namespace gridfire::ui::war_view {

struct UnitFacts {
    war::UnitType type;
    Army army;
    war::UnitStats stats;
    std::optional<war::UnitType> beats;
    std::optional<war::UnitType> fears;
    bool operator==(const UnitFacts&) const = default;
};

namespace {

/// Of a type of the player's, upgrades included.
UnitFacts factsOf(const war::Observation& view, war::UnitType type)
{
    return {type, Army::Own, view.statsOf(type), view.rules.preyOf(type), view.rules.hunterOf(type)};
}

/// Of the unit that is seen on the cell, with its wounds.
std::optional<UnitFacts> factsAt(const war::Observation& view, Cell cell)
{
    const war::Unit* own = view.unitAt(cell);
    if (own == nullptr && view.enemyAt(cell) == nullptr)
        return std::nullopt;
    const war::Sighting seen = own != nullptr ? view.sightingOf(*own) : *view.enemyAt(cell);
    UnitFacts facts = factsOf(view, seen.type);
    facts.army = own != nullptr ? Army::Own : Army::Enemy;
    facts.stats.hp = seen.hp;
    facts.stats.attack = war::blowOf(seen, view.rules).strength;
    return facts;
}

} // namespace

/// A type of unit in pictures: its figures, and what it beats and fears.
class Footnote::UnitCard : public QWidget {
public:
    /// With no facts, the card hides.
    void present(const std::optional<UnitFacts>& facts)
    {
        setVisible(facts.has_value());
        if (facts && std::exchange(facts_, *facts) != facts)
            update();
    }

    QSize sizeHint() const override { return {0, 5 * fontMetrics().height() / 2 + 2}; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        const kit::Theme& theme = kit::currentTheme();
        const war::UnitStats& stats = facts_.stats;
        const qreal line = fontMetrics().height();
        const qreal left = height() + line / 2;
        QPainter painter(this);
        art_.draw(painter, unitArt(facts_.type, facts_.army), QRectF(0, 2, height(), height()));
        QPointF at(left, facts_.beats || facts_.fears ? 1 : (height() - line) / 2);
        for (const auto& [drawing, number] : {std::pair("war/armour", QString::number(stats.hp)),
                                              {"war/weapons", QString::number(stats.attack)},
                                              {"war/move", QString::number(stats.move)},
                                              {"war/range", rangeText(stats)}})
            at.rx() += paintFigure(painter, art_, at, drawing, number) + line / 2;

        QRectF slot(left, line + 2, 1.6 * line, 1.6 * line);
        const QString bonus = " ×" + QLocale().toString(1 + stats.bonusPercent / 100.0);
        //: Each is followed by the picture of a unit. Short.
        for (const auto& [word, type, colour] :
             {std::tuple<QString, std::optional<war::UnitType>, QColor>(Footnote::tr("Beats") + bonus,
                                                                        facts_.beats, theme.success),
              {Footnote::tr("Fears"), facts_.fears, theme.danger}}) {
            if (!type)
                continue;
            painter.setPen(colour);
            painter.drawText(slot.translated(0, -2), Qt::AlignVCenter | Qt::TextDontClip, word);
            slot.translate(fontMetrics().horizontalAdvance(word + ' '), 0);
            art_.draw(painter, unitArt(*type, facts_.army == Army::Own ? Army::Enemy : Army::Own), slot);
            slot.translate(slot.width() + line / 2, 0);
        }
    }

private:
    kit::Art art_;
    UnitFacts facts_{};
};

Footnote::Footnote(const WarPresenter& presenter)
    : presenter_(presenter), unit_(new UnitCard), text_(kit::makeLabel({}))
{
    constexpr int kLines = 3;
    opponents::Profile opponent =
        opponents::profileOf(presenter.seat().opponent(), opponentOf(presenter.seat().seat()));
    // Beside the End turn button, a person's bare name would read as that of the one to move.
    if (opponent.difficulty.isEmpty())
        opponent.name = tr("Against %1").arg(opponent.name);
    badge_ = new opponents::Badge(opponent);
    text_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    text_->setFocusPolicy(Qt::NoFocus);
    QBoxLayout* row = kit::makeRow({{badge_, 2}, {kit::makeColumn({unit_, {text_, 1}}, {0}), 1}},
                                   {.margins = QMargins(10, 4, 8, 4)});
    setLayout(row);
    row->addStrut(unit_->sizeHint().height() + kLines * fontMetrics().lineSpacing() + kLines);
}

void Footnote::pointAt(const QWidget* offer, war::UnitType type)
{
    offer_ = offer;
    offeredType_ = type;
    present(cell_);
}

void Footnote::present(std::optional<Cell> pointed)
{
    cell_ = pointed;
    const bool atOffer = offer_ != nullptr && !pointed;
    const QString inspection = atOffer ? offer_->whatsThis() : presenter_.inspection();
    const bool idle = inspection.isEmpty();
    std::optional<UnitFacts> unit;
    if (atOffer)
        unit = factsOf(presenter_.board(), offeredType_);
    else if (pointed && !presenter_.marks().attack &&
             presenter_.marks().volley.empty()) // A forecast needs the room.
        unit = factsAt(presenter_.board(), *pointed);
    badge_->setVisible(idle);
    unit_->present(idle ? std::nullopt : unit);
    text_->setText(idle ? presenter_.caption() : inspection);
    text_->setHidden(text_->text().isEmpty());
    text_->setAlignment(idle ? Qt::AlignRight | Qt::AlignVCenter : Qt::AlignLeft | Qt::AlignVCenter);
    text_->setForegroundRole(idle ? QPalette::PlaceholderText : QPalette::WindowText);
    emit presented();
}

} // namespace gridfire::ui::war_view
