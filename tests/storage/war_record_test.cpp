#include "record/codec.h"
#include "support/suite.h"
#include "war/ai/self_play.h"
#include "war/record/body.h"
#include "war/rules/variant.h"

#include <QJsonDocument>
#include <QJsonValue>

namespace gridfire::storage {

class WarRecordTest : public QObject {
    Q_OBJECT

    static Record recordOf(const war::Setup& setup, war::Level level = war::Level::Officer)
    {
        const war::Game game =
            selfPlay(setup, {war::Player::Officer, war::Player::Officer}, Seed{1}, {6}).game;
        return {newHeader(Seed{1}), WarBody{setup, game.moves()}, personAgainst(level)};
    }

    static war::Setup setupOf(const war::Variant& variant)
    {
        return war::setupOf(variant, Seed{1}, Seat::First);
    }

    static void checkRoundTrip(const Record& record)
    {
        const QByteArray bytes = encode(record);
        QCOMPARE(QJsonDocument::fromJson(bytes)["version"], 3);
        QVERIFY(decode(bytes)->body == record.body);
    }

private slots:
    void everyWarIsWrittenAsVersion3()
    {
        for (const war::Level level : war::kLevelNames.values())
            checkRoundTrip(recordOf(setupOf({}), level));
        checkRoundTrip(recordOf(setupOf({.mapSide = 14})));
        checkRoundTrip(recordOf(setupOf({war::RuleSet::Frontline})));

        Record declined = recordOf(setupOf({}));
        declined.body.as<WarBody>().surrenderDeclined = true;
        checkRoundTrip(declined);
    }

    void aRecordKeepsItsOwnNumbersAndLayout()
    {
        war::Setup setup = setupOf({war::RuleSet::Frontline});
        setup.rules.units[war::UnitType::Tank].attack = 77;
        setup.rules.passFriends = false;
        setup.map = {.layout = {{16, 6}, {{14, 2}, {1, 4}}, false, {Cell{7, 0}}}};
        setup.map.set({9, 3}, war::Terrain::Forest);
        checkRoundTrip(recordOf(setup));
    }

    void aScenarioGetsTheFrontlineOfItsVersion()
    {
        const auto rulesIn = [](const QByteArray& version, const QByteArray& more) {
            const QByteArray text = R"({"format": "gridfire", "game": "war", "version": )" + version + R"(,
                "seats": {"first": "person", "second": "officer"}, "rules": {"name": "frontline")" +
                                    more + R"(},
                "setup": {"map": ["......", "......", "......", "......", "......", "......"]},
                "scenario": {"title": "Duel", "first": {"units": "tank A1"}, "second": {"units": "tank F6"}}})";
            return decode(encode(*decode(text)))->body.as<WarBody>().setup.rules;
        };
        QVERIFY(rulesIn("2", "") == war::kFirstFrontlineRules);
        QVERIFY(rulesIn("3", "") == war::kFrontlineRules);
        QVERIFY(rulesIn("3", R"(, "revision": 1)") == war::kFirstFrontlineRules);
    }

    void impossibleRulesAreRefusedByName_data()
    {
        QTest::addColumn<QByteArray>("from");
        QTest::addColumn<QByteArray>("to");
        const auto add = [](const char* field, const QByteArray& from, const QByteArray& to) {
            QTest::newRow(field) << from << to;
        };
        add("rules.name", "frontline", "blitz");
        add("rules.base_hp", "\"base_hp\": 500", "\"base_hp\": 0");
        add("rules.units.artillery.min_range", "\"min_range\": 2", "\"min_range\": 7");
        add("setup.bases", "\"starter\"", R"("bases": {"first": "A1", "second": "Z9"}, "starter")");
    }

    void impossibleRulesAreRefusedByName()
    {
        QFETCH(QByteArray, from);
        QFETCH(QByteArray, to);
        const auto record = decode(encode(recordOf(setupOf({war::RuleSet::Frontline}))).replace(from, to));
        QVERIFY(!record);
        QCOMPARE(record.error().detail, QTest::currentDataTag());
    }
};

GRIDFIRE_SUITE(WarRecordTest)

} // namespace gridfire::storage

#include "war_record_test.moc"
