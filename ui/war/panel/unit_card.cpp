#include "ui/war/panel/unit_card.h"

#include "ui/war/panel/shop_button.h"
#include "ui/war/words/descriptions.h"

#include <QLocale>
#include <QPainter>

namespace gridfire::ui::war_view {

UnitFacts factsOf(const war::Observation& view, war::UnitType type)
{
    return {type, Army::Own, view.statsOf(type), view.rules.preyOf(type), view.rules.hunterOf(type)};
}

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

void UnitCard::present(const std::optional<UnitFacts>& facts)
{
    setVisible(facts.has_value());
    if (facts && std::exchange(facts_, *facts) != facts)
        update();
}

QSize UnitCard::sizeHint() const
{
    return {0, 5 * fontMetrics().height() / 2 + 2};
}

void UnitCard::paintEvent(QPaintEvent* /*event*/)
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
    for (const auto& [word, type, colour] : {std::tuple<QString, std::optional<war::UnitType>, QColor>(
                                                 tr("Beats") + bonus, facts_.beats, theme.success),
                                             {tr("Fears"), facts_.fears, theme.danger}}) {
        if (!type)
            continue;
        painter.setPen(colour);
        painter.drawText(slot.translated(0, -2), Qt::AlignVCenter | Qt::TextDontClip, word);
        slot.translate(fontMetrics().horizontalAdvance(word + ' '), 0);
        art_.draw(painter, unitArt(*type, facts_.army == Army::Own ? Army::Enemy : Army::Own), slot);
        slot.translate(slot.width() + line / 2, 0);
    }
}

} // namespace gridfire::ui::war_view
