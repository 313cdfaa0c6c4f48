#include "ui/battleship/battleship_rules_text.h"

#include "ui/battleship/waters/battleship_words.h"

namespace gridfire::ui {
namespace {

QString htmlSection(const QString& heading, const QStringList& paragraphs)
{
    QString html = "<h3>" + heading.toHtmlEscaped() + "</h3>";
    for (const QString& paragraph : paragraphs)
        html += "<p>" + paragraph.toHtmlEscaped() + "</p>";
    return html;
}

template <class Enum, std::size_t Count>
QString htmlGlossary(const Names<Enum, Count>& names)
{
    QString html = "<ul>";
    for (const Enum value : names.values()) {
        html += QString("<li><b>%1.</b> %2</li>")
                    .arg(BattleshipWords::name(value).toHtmlEscaped(),
                         BattleshipWords::explain(value).toHtmlEscaped());
    }
    return html + "</ul>";
}

} // namespace

QString BattleshipRulesText::html()
{
    return htmlSection(
               tr("The game"),
               {tr("Each side hides a fleet on its own grid, then they take turns to fire at the other's. "
                   "Whoever sinks every enemy ship first wins."),
                tr("A shot is answered with a miss (a ring), a hit (a burst of fire) or a sinking, which "
                   "names the ship and shows it crossed out. Where ships never touch, the water around a "
                   "wreck is dotted in for you. A shot at a cell that you already know costs nothing.")}) +
           htmlSection(tr("Rule sets"), {}) + htmlGlossary(battleship::kPresetNames) +
           htmlSection(tr("Turns"), {}) + htmlGlossary(battleship::kTurnRuleNames) +
           htmlSection(tr("Opponents"), {tr("No opponent can see your ships, and none moves its own.")}) +
           htmlGlossary(battleship::kLevelNames) +
           htmlSection(
               tr("Placing"),
               {tr("Drag a ship from the dock to the grid, or back. Right-click, the wheel or R turns it."),
                tr("With the keyboard: Enter takes a ship and puts it down, Page Down and Page Up take "
                   "another, Delete sends it back to the dock and Esc lets go. Ctrl+R places the fleet at "
                   "random, and Ctrl+Return starts the battle.")}) +
           htmlSection(
               tr("Firing"),
               {tr("Click a cell, or move there with the arrows or by typing its name, such as B7, and press "
                   "Enter. Right-click or Shift+Enter pencils a note: a ship, water, or nothing."),
                tr("Hint (Ctrl+I) shows where the admiral would fire, and Show odds (Ctrl+D) gives each "
                   "cell's chance of a hit. Both use only what you know, and mark the game as assisted.")});
}

} // namespace gridfire::ui
