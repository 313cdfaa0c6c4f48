#include "battleship/play/new_game.h"
#include "net/support/crooked_host.h"
#include "record/codec.h"
#include "record/sealing.h"
#include "storage/disk/files.h"
#include "support/suite.h"

#include <QDirIterator>
#include <QJsonDocument>

namespace gridfire::test {

class NetworkSecretsTest : public QObject {
    Q_OBJECT

    static QStringList filesOf(Side& side)
    {
        side.controller.autosave().flush();
        QStringList paths;
        for (QDirIterator files(side.folder.path(), QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();)
            paths << files.next();
        return paths;
    }

    /// With what is sealed in them.
    static QByteArray contentsOf(const QStringList& paths)
    {
        QByteArray all;
        for (const QString& path : paths) {
            if (QFile file(path); file.open(QIODevice::ReadOnly)) {
                const QByteArray bytes = file.readAll();
                all +=
                    bytes + QJsonDocument(storage::unseal(QJsonDocument::fromJson(bytes).object())).toJson();
            }
        }
        return all;
    }

private slots:
    void theOtherSideLearnsOfAFleetOnlyAtTheEnd()
    {
        Table table;
        const net::Offer offer = newOffer(control::BattleshipOptions{.rules = kTinyRules,
                                                                     .starter = control::Starter::You,
                                                                     .seed = Seed{7}},
                                          false);
        const CrookedHost& host = CrookedHost::seatAt(table, offer);
        const auto leaked = [&] {
            QByteArray all = contentsOf(filesOf(table.guest));
            for (const net::Message& message : host.said)
                all += net::encodeFrame(net::Numbered{1, message});
            return all;
        };
        QVERIFY(table.begins() && table.placeTinyFleets());
        QVERIFY(fire(table.host, {"E1"}) && fire(table.guest, {"A1", "D1"}) &&
                fire(table.host, {"C3", "C4"}));
        const storage::Record own = table.host.record();
        const QByteArray salt = storage::toHex(own.body.as<storage::BattleshipBody>().salt).toLatin1();
        const QByteArray seed = QByteArray::number(static_cast<quint64>(table.host.battle().ownSeed()));
        const QByteArray luck = own.network->draws.secret.toHex();
        for (const QByteArray& secret : {QByteArray("A1h2"), QByteArray("E5h1"), salt, seed, luck}) {
            QVERIFY2(contentsOf(filesOf(table.host)).contains(secret), secret.constData());
            QVERIFY2(!leaked().contains(secret), secret.constData());
        }
        // Nor can the seed that places it be worked out from anything shared.
        QVERIFY(seedOf(control::newRecord(control::offerOf(own), own.seats, storage::Protocol::Gridfire),
                       net::kHostSeat) != table.host.battle().ownSeed());

        QVERIFY(fire(table.host, {"A5"}) && table.closes());
        QVERIFY(leaked().contains("A1h2") && leaked().contains(salt) && !leaked().contains(seed));
        const storage::NetworkGame& proof = *table.guest.record().network;
        QCOMPARE(QCryptographicHash::hash(proof.fleetOpening.toLatin1(), QCryptographicHash::Sha256).toHex(),
                 proof.fleetDigest.toLatin1());
    }

    void aRoundsNumberIsNotSentBeforeItIsDue()
    {
        Table table;
        const net::Offer offer = smallWar();
        const CrookedHost& host = CrookedHost::seatAt(table, offer);
        QVERIFY(table.begins());
        for (int round = 1; round <= 3; ++round) {
            QVERIFY(eventually([&] { return table.host.war().awaited(); }) &&
                    !table.host.war().give(war::EndTurn{}));
            QVERIFY(eventually([&] { return table.guest.war().awaited(); }));
            QCOMPARE(std::ranges::count_if(
                         host.said,
                         [](const net::Message& each) { return std::holds_alternative<net::Number>(each); }),
                     round);
            QVERIFY(!table.guest.war().mapSeed() && !table.guest.war().give(war::EndTurn{}));
        }
    }

    void theSeatKeyStaysInItsOwnersUnfinishedGame()
    {
        Table table;
        QVERIFY(table.beginTinyBattle() && fire(table.host, {"C3"}));
        const storage::SavedLink link = *table.host.record().network->link;
        QCOMPARE(link.key.size(), 32);
        for (Side* side : {&table.host, &table.guest}) {
            const QStringList files = filesOf(*side).filter(QRegularExpression("gridfire$"));
            QVERIFY(files.size() == 1 && contentsOf(files).contains(link.key.toHex()));
            QVERIFY(!QFile::permissions(files[0]).testAnyFlags(QFile::ReadGroup | QFile::ReadOther |
                                                               QFile::WriteGroup | QFile::WriteOther));
        }
        const QString copy = table.host.folder.filePath("copy");
        QVERIFY(!storage::writeRecord(copy, table.host.record()));
        QVERIFY(!canResume(*storage::readRecord(copy)) && contentsOf({copy}).contains(R"("version": 3)"));

        QVERIFY(fire(table.host, {"C4", "A5"}) && table.closes());
        const QByteArray left = contentsOf(filesOf(table.host) + filesOf(table.guest));
        QVERIFY(!left.contains(link.key.toHex()) && !left.contains(link.code.toLatin1()));
    }

    void nothingIsSentBeforeItIsSaved()
    {
        Table table;
        QVERIFY(table.beginTinyBattle());
        table.host.controller.autosave().flush();
        QCoreApplication::sendPostedEvents();
        table.host.session().saveWith([](const storage::Record&) {});
        QVERIFY(!table.host.battle().fire({{2, 2}}));
        QVERIFY(!eventually([&] { return table.guest.record().moveCount() > 0; },
                            std::chrono::milliseconds(150)));
        table.host.session().saved();
        QVERIFY(eventually([&] { return table.guest.record().moveCount() == 1; }));
        table.host.quit();
    }
};

GRIDFIRE_SUITE(NetworkSecretsTest)

} // namespace gridfire::test

#include "secrets_test.moc"
