#include "net/support/table.h"
#include "record/codec.h"
#include "support/suite.h"
#include "war/maps/library.h"
#include "war/network/war_network.h"

namespace gridfire::test {

class MapOfferTest : public QObject {
    Q_OBJECT

    static net::Offer offerOn(const QString& name)
    {
        return newOffer(
            control::WarOptions{.starter = control::Starter::Toss, .map = storage::builtInMap(name)}, false);
    }

private slots:
    void theHostsMapIsPlayedOutOnBothSides()
    {
        for (const char* name : {"duel", "siege"}) {
            Table table;
            const storage::Computer major{war::Level::Major};
            QVERIFY(table.seat(offerOn(name), major, major));
            QVERIFY2(table.closes(), name);
            QVERIFY(agree(table.host.record(), table.guest.record()));
            const storage::MapFile got = mapOf(table.guest.record().body.as<storage::WarBody>());
            QVERIFY(got.notes == storage::builtInMap(name).notes);
            QVERIFY(got.setup.map == storage::builtInMap(name).setup.map);
            QVERIFY(*storage::decode(encode(table.guest.record())) == table.guest.record());
        }
    }

    void aMapNeedsItsFeatureAndCannotPoseAsAMission()
    {
        QVERIFY(offerOn("steppe").features.contains("map"));
        QVERIFY(!smallWar().features.contains("map"));
        net::Offer offer = offerOn("siege");
        QVERIFY(control::isPlayable(offer));
        QJsonObject scenario = offer.rules["scenario"].toObject();
        scenario["mission"] = 1;
        offer.rules["scenario"] = scenario;
        QVERIFY(!control::isPlayable(offer));
    }
};

GRIDFIRE_SUITE(MapOfferTest)

} // namespace gridfire::test

#include "map_offer_test.moc"
