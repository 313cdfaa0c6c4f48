#include "common/text.h"
#include "net/support/by_letter.h"
#include "record/codec.h"
#include "support/suite.h"

namespace gridfire::test {

using net::Cause;

class LettersTest : public QObject {
    Q_OBJECT

    /// As Table::beginTinyBattle(), in the invitation and one letter.
    [[nodiscard]] static bool begin(Table& table)
    {
        table.host.sit(control::Session::invite(tinyBattle(), storage::Person{"Ann"}));
        acceptInvitation(table.guest, table.host);
        if (!eventually([&] { return table.guest.playing(); }))
            return false;
        table.guest.place(kGuestShips);
        if (!pass(table.guest, table.host) || !eventually([&] { return table.host.playing(); }))
            return false;
        table.host.place(kHostShips);
        return true;
    }

    [[nodiscard]] static bool shoot(const Side& side, const char* cell)
    {
        return !side.battle().fire({parseCell(cell).value()});
    }

    /// The guest gives up, and each shows its fleet.
    [[nodiscard]] static bool finish(Table& table)
    {
        if (!pass(table.host, table.guest))
            return false;
        table.guest.battle().surrender();
        return pass(table.guest, table.host) && table.host.closed() && pass(table.host, table.guest) &&
               table.guest.closed();
    }

private slots:
    void theThirdTextCarriesTheFirstShot()
    {
        Table table;
        QVERIFY(begin(table) && shoot(table.host, "C3"));
        QCOMPARE(table.host.session().friendName(), "Bob");
        QCOMPARE(table.guest.session().friendName(), "Ann");
        QVERIFY(pass(table.host, table.guest));
        QCOMPARE(table.guest.record().moveCount(), 1);
    }

    void aWordSurvivesChatPrograms_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("lineBreak");
        QTest::addColumn<QString>("after");
        QTest::newRow("in a sentence") << "Ann: my turn is "
                                       << ""
                                       << ". Z9 next? See you at 12:30";
        QTest::newRow("wrapped") << ""
                                 << "\r\n"
                                 << "\r\n";
        QTest::newRow("quoted twice") << "On Monday, Ann wrote:\n> > "
                                      << "\n> > "
                                      << "\n\nthanks";
        QTest::newRow("in backticks") << "\ufeff```\n"
                                      << ""
                                      << "\n```";
        QTest::newRow("soft breaks") << "[go]("
                                     << "\u200b\u00ad"
                                     << ")";
    }

    void aWordSurvivesChatPrograms()
    {
        QFETCH(QString, before);
        QFETCH(QString, lineBreak);
        QFETCH(QString, after);
        QByteArray bytes;
        for (int value = 0; value < 256 * 3; ++value)
            bytes += static_cast<char>(value / 3);
        QString word = net::toWord(net::kLetterPrefix, bytes);
        QVERIFY(word.contains(QRegularExpression("^gridfire:[A-Za-z0-9]+$")));
        for (qsizetype at = word.size() - 1; at > 0; at -= 7)
            word.insert(at, lineBreak);
        const net::Words found = net::findWords(net::kLetterPrefix, before + word + after);
        QVERIFY(found.size() == 1 && found[0] && *found[0] == bytes);
    }

    void aBadLetterIsNamedAndChangesNothing()
    {
        Table table;
        Table other;
        QVERIFY(begin(table) && begin(other));
        const QString old = letterOf(table.host);
        QVERIFY(shoot(table.host, "C3"));
        const QString latest = letterOf(table.host);
        QVERIFY(pass(table.host, table.guest));
        QString altered = latest;
        altered[40] = altered[40] == 'a' ? 'b' : 'a';
        QByteArray forged = *net::findWords(net::kLetterPrefix, latest)[0];
        forged.back() = static_cast<char>(forged.back() ^ 1);

        const storage::Record before = table.guest.record();
        for (const auto& [text, cause] : std::vector<std::pair<QString, Cause>>{
                 {latest, Cause::RepeatedLetter},
                 {old, Cause::OldLetter},
                 {latest.chopped(9) + " sent from my phone", Cause::CutShort},
                 {latest.left(60) + "\n> " + old, Cause::CutShort},
                 {altered, Cause::Altered},
                 {net::toWord(net::kLetterPrefix, forged), Cause::Altered},
                 {letterOf(table.guest), Cause::OwnLetter},
                 {letterOf(other.host), Cause::UnknownGame},
                 {QString(latest).replace("turn1", "turn2"), Cause::NewerVersion},
                 {"hello", Cause::NoLetter}}) {
            QCOMPARE(paste(table.guest, text), cause);
            QVERIFY(table.guest.record() == before);
        }
    }

    void theFirstOfTwoGuestsIsSeatedAndTheSecondCanReadNothing()
    {
        Table table;
        Side late;
        QVERIFY(begin(table));
        acceptInvitation(late, table.host, "Eve");
        QVERIFY(eventually([&] { return late.playing(); }));
        QCOMPARE(paste(table.host, letterOf(late)), Cause::SecondGuest);
        QCOMPARE(paste(late, letterOf(table.host)), Cause::SeatTaken);
        QCOMPARE(paste(late, letterOf(table.guest)), Cause::UnknownGame);
        QVERIFY(finish(table) && agree(table.host.record(), table.guest.record()));
    }

    void whatDoesNotFitFollows()
    {
        Table table;
        QVERIFY(begin(table));
        Random random(Seed{1}, "chat");
        QString line; // It does not compress into one letter.
        while (line.size() < net::kMaxChatLength)
            line += QChar(0x4e00 + random.below(0x5000));
        for (Side* side : {&table.host, &table.guest})
            side->session().say(line);
        int rounds = 0;
        for (; lettersOf(table.host).unsent() || lettersOf(table.guest).unsent(); ++rounds) {
            QVERIFY(rounds < 5);
            for (const auto& [from, to] :
                 {std::pair{&table.host, &table.guest}, {&table.guest, &table.host}}) {
                QVERIFY(letterOf(*from).size() <= net::kMaxLetterLength);
                QVERIFY(!lettersOf(*from).unsent() || pass(*from, *to));
                lettersOf(*from).markSent();
            }
        }
        QVERIFY(rounds > 1);
        for (const Side* side : {&table.host, &table.guest})
            QVERIFY(side->session().chat().size() == 2 && side->session().chat().back().text == line);
    }

    void anOlderSaveIsNoticed()
    {
        Table table;
        QVERIFY(begin(table) && rests(table.host));
        const storage::Record backup = table.host.record();
        QVERIFY(shoot(table.host, "C3") && pass(table.host, table.guest));
        Side restored;
        restored.sit(control::Session::resume(backup));
        QVERIFY(eventually([&] { return restored.playing(); }) && shoot(restored, "A5"));
        QCOMPARE(paste(table.guest, letterOf(restored)), Cause::OutOfStep);
        restored.session().say("A line that the friend has not had.");
        QCOMPARE(paste(table.guest, letterOf(restored)), Cause::OutOfStep);
        QCOMPARE(paste(restored, letterOf(table.guest)), Cause::OlderSave);
    }

    void aClosedGameKeepsItsKeysApartAndTakesARematch()
    {
        Table table;
        QVERIFY(begin(table));
        std::optional<storage::Record> kept;
        connect(&table.guest.session(), &control::Session::leaving, this,
                [&kept](const storage::Record& record) { kept = record; });
        QVERIFY(finish(table) && agree(table.host.record(), table.guest.record()));
        QVERIFY(!table.guest.record().network->link);
        table.host.session().askRematch();
        QVERIFY(pass(table.host, table.guest));

        const auto relaunched = control::Session::resume(*storage::decode(storage::encode(kept.value())));
        QVERIFY(relaunched->friendsRequest());
        const QUuid first = table.guest.record().header.id;
        table.guest.session().askRematch();
        QVERIFY(pass(table.guest, table.host) && pass(table.host, table.guest));
        QVERIFY(eventually([&] { return !table.host.closed() && !table.guest.closed(); }));
        QVERIFY(table.guest.record().header.id != first && !kept->network->link);
        QCOMPARE(table.host.record().header.id, table.guest.record().header.id);
        table.guest.session().disconnect(this);
    }

    void otherRulesCanBeAcceptedByOneWhoAskedAndQuit()
    {
        Table table;
        QVERIFY(begin(table) && finish(table));
        table.guest.session().askRematch();
        QVERIFY(pass(table.guest, table.host));
        table.guest.quit();
        const net::Offer other = tinyBattle();
        QVERIFY(table.host.session().propose(other));

        Side relaunched;
        relaunched.controller.start(table.guest.controller.autosave().resumeLatest().value());
        QVERIFY(pass(table.host, relaunched) && relaunched.session().canRematch());
        relaunched.session().askRematch();
        QVERIFY(pass(relaunched, table.host) && pass(table.host, relaunched));
        for (const Side* side : {&table.host, &relaunched})
            QVERIFY(eventually(
                [&] { return side->record().header.id == other.game && side->battle().placing(); }));
    }

    void abandoningTravelsInALetter()
    {
        Table table;
        QVERIFY(begin(table));
        table.host.session().abandon();
        QVERIFY(lettersOf(table.host).unsent() && pass(table.host, table.guest));
        QCOMPARE(table.guest.session().failure()->cause, Cause::Abandoned);
    }

    void aLetterCannotUnpackToMoreThanItsLimit()
    {
        QVERIFY(net::unpackLetter(net::packLetter({.text = QByteArray(net::kMaxLineBytes, 'a')})));
        QVERIFY(!net::unpackLetter(net::packLetter({.text = QByteArray(net::kMaxUnpackedBytes, 'a')})));
    }
};

GRIDFIRE_SUITE(LettersTest)

} // namespace gridfire::test

#include "letters_test.moc"
