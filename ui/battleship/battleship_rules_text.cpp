#include "ui/battleship/battleship_rules_text.h"

#include "ui/battleship/waters/battleship_words.h"
#include "ui/kit/widgets/html_page.h"
#include "ui/opponents/profile.h"

namespace gridfire::ui::battleship_view {
namespace {

template <class Enum, std::size_t Count>
void defineEach(kit::HtmlPage& page, const Names<Enum, Count>& names)
{
    for (const Enum value : names.values())
        page.definition(BattleshipWords::name(value), BattleshipWords::explain(value));
}

} // namespace

QString BattleshipRulesText::html()
{
    kit::HtmlPage page(BattleshipWords::title());
    page.paragraph(tr("Each side hides a fleet on its own grid, then they take turns to fire at the other's. "
                      "Whoever sinks every enemy ship first wins."));
    page.paragraph(tr("A shot is answered with a miss (a ring), a hit (a burst of fire) or a sinking, which "
                      "names the ship and shows it crossed out. Where ships never touch, the water around a "
                      "wreck is dotted in for you. A shot at a cell that you already know costs nothing."));
    page.heading(tr("Rule sets"));
    defineEach(page, battleship::kPresetNames);
    page.heading(tr("Turns"));
    defineEach(page, battleship::kTurnRuleNames);
    page.heading(tr("Opponents"));
    page.paragraph(tr("No opponent can see your ships, and none moves its own."));
    for (const battleship::Level level : battleship::kLevelNames.values())
        page.definition(opponents::profileOf(level).name, opponents::profileOf(level).manner);
    page.heading(tr("Placing"));
    page.paragraph(tr(
        "Drag a ship from the dock to the grid, or back. A click, the wheel or R turns it. Ctrl+Z undoes."));
    page.paragraph(tr("With the keyboard: Enter takes a ship and puts it down, Page Down and Page Up take "
                      "another, Delete sends it back to the dock and Esc lets go. Ctrl+R places the fleet at "
                      "random, and Ctrl+Return starts the battle."));
    page.heading(tr("Firing"));
    page.paragraph(
        tr("Click a cell, or move there with the arrows or by typing its name, such as B7, and press "
           "Enter. Right-click or Shift+Enter pencils a note: a ship, water, or nothing."));
    page.paragraph(
        tr("In a salvo, a click or Enter marks a cell or unmarks it, and Ctrl+Return fires the volley."));
    page.paragraph(tr("Hint (Ctrl+I) shows a likeliest cell, and Show odds (Ctrl+D) gives each "
                      "cell's chance of a hit. Both use only what you know, and mark the game as assisted."));
    return page.html();
}

} // namespace gridfire::ui::battleship_view
