#include "war/cli/war_score.h"

#include "record/text.h"
#include "war/rules/notation.h"

namespace gridfire::cli {
namespace {

QString percent(qint64 part, qint64 whole)
{
    return QString::asprintf("%.1f%%", 100.0 * static_cast<double>(part) /
                                           static_cast<double>(std::max<qint64>(whole, 1)));
}

} // namespace

void WarScore::add(const war::SelfPlay& match, bool swapped)
{
    const war::State& state = match.game.state();
    ++games_;
    offers_ += (match.offeredToSurrender.first ? 1 : 0) + (match.offeredToSurrender.second ? 1 : 0);
    if (const auto outcome = state.outcome) {
        ++wins_[swapped ? opponentOf(outcome->winner) : outcome->winner];
        starterWins_ += outcome->winner == state.starter ? 1 : 0;
        offersByWinners_ += match.offeredToSurrender[outcome->winner] ? 1 : 0;
    }
    for (const war::Move& move : match.game.moves()) {
        if (const auto* build = std::get_if<war::Build>(&move))
            spent_[build->type] += state.rules.units[build->type].cost;
    }
}

void WarScore::addTo(Arena::Report& report) const
{
    const auto count = [&](const QString& key, int games, const QString& note = {}) {
        report.json[key] = games;
        report.table.emplace_back(
            QString(key).replace('_', ' '),
            QString("%1 (%2)%3").arg(QString::number(games), percent(games, games_), note));
    };
    const QString first = storage::toQString(war::kPlayerNames[players_.first]);
    const QString second = storage::toQString(war::kPlayerNames[players_.second]);
    report.json["first"] = first;
    report.json["second"] = second;
    count("first_wins", wins_.first, ", " + first);
    count("second_wins", wins_.second, ", " + second);
    count("starter_wins", starterWins_);
    count("draws", games_ - wins_.first - wins_.second);

    report.json["offers"] = offers_;
    report.json["offers_by_winners"] = offersByWinners_;
    report.table.emplace_back("offers",
                              QString("%1 to surrender, %2 by a side that then won")
                                  .arg(QString::number(offers_), QString::number(offersByWinners_)));

    QJsonObject spent;
    QStringList shares;
    for (const war::UnitType type : war::kUnitTypes) {
        const QString name = storage::toQString(war::kUnitNames[type]);
        spent[name] = spent_[type];
        shares << name + ' ' + percent(spent_[type], spent_.sum());
    }
    report.json["spent"] = spent;
    report.table.emplace_back("spent on", shares.join(", "));
}

} // namespace gridfire::cli
