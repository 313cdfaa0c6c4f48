#include "net/invitation.h"
#include "support/suite.h"

#include <set>

namespace gridfire::test {

class InvitationTest : public QObject {
    Q_OBJECT

private slots:
    void aCodeIsReadHoweverItIsTyped()
    {
        for (const char* typed : {"K7QM2-XW910", "k7qm2 xw9io", " K7-QM-2X-W9-lO ", "K7QM2\u2013XW910"})
            QCOMPARE(net::parseCode(typed), "K7QM2XW910");
        for (const char* typed : {"", "K7QM2-XW91", "K7QM2-XW9100", "K7QM2-XW91U", "K7QM2_XW910"})
            QVERIFY2(!net::parseCode(typed), typed);
    }

    void codesUseTheWholeAlphabetAndDoNotRepeat()
    {
        std::set<QString> codes;
        std::set<QChar> characters;
        for (int count = 0; count < 500; ++count) {
            const QString code = net::newCode();
            QCOMPARE(net::parseCode(net::shownCode(code)), code);
            codes.insert(code);
            characters.insert(code.begin(), code.end());
        }
        QCOMPARE(codes.size(), 500U);
        QCOMPARE(characters.size(), 32U);
    }

    void anInvitationIsReadBack()
    {
        QCOMPARE(toText(net::Invitation{{"::1", 4000}, "K7QM2XW9TD"}), "gridfire://[::1]:4000/#K7QM2-XW9TD");
        for (const char* host : {"127.0.0.1", "::1", "ann.example"}) {
            const net::Invitation invitation{{host, 65535}, net::newCode()};
            QCOMPARE(net::parseInvitation(" " + toText(invitation) + "\n"), invitation);
            QCOMPARE(net::readInvitation(toText(invitation.address)).address, invitation.address);
        }
        for (const char* text :
             {"gridfire://a/#K7QM2-XW9TD", "gridfire://a:0/#K7QM2-XW9TD", "gridfire://a:70000/#K7QM2-XW9TD",
              "http://a:1/#K7QM2-XW9TD", "gridfire://a:1/", "gridfire://b@a:1/#K7QM2-XW9TD"})
            QVERIFY2(!net::parseInvitation(text), text);
    }

    void anInvitationIsFoundHoweverItIsPassedOn()
    {
        const net::Invitation meant{{"10.0.0.7", 4000}, "K7QM2XW9TD"};
        for (const char* text :
             {"[Join me](gridfire://10.0.0.7:4000/#K7QM2-XW9TD)", "10.0.0.7:4000/#K7QM2-XW9TD",
              "10.0.0.7:4000 K7QM2-XW9TD", "10.0.0.7:4000, k7qm2 xw9td.",
              "gridfire://10.0.0.7:4000/%23K7QM2-XW9TD", "gridfire%3A%2F%2F10.0.0.7%3a4000%2F%23K7QM2-XW9TD",
              "<GRIDFIRE://10.0.0.7:4000#k7qm2xw9td>",
              "Not ann:7 but gridfire://10.0.0.7:4000/#K7QM2-XW9TD will do",
              "At 12:30, address:10.0.0.7:4000 and the code is K7QM2-XW9TD, ok?",
              "Code K7QM2-XW9TD\nAddress 10.0.0.7:4000.", "gridfire://10.0.\u200b0.7:4000/#K7QM2-\nXW9TD"})
            QVERIFY2(net::parseInvitation(text) == meant, text);
        const net::Invitation onOneLink{{"fe80::1%2", 4000}, meant.code};
        QCOMPARE(net::parseInvitation(toText(onOneLink)), onOneLink);
        QCOMPARE(net::findLink("[Here](other://ann.example).", "other", 7), (net::Address{"ann.example", 7}));
    }

    void eitherPartIsReadAlone()
    {
        const auto code = net::readInvitation(" k7qm2 xw9td ");
        QVERIFY(!code.address && code.code == "K7QM2XW9TD");
        const auto address = net::readInvitation("hello-world:4000 is where I wait");
        QVERIFY(!address.code && address.address == (net::Address{"hello-world", 4000}));
    }

    void aHostIsGivenTheAddressOfALiveNetwork()
    {
        QList<net::AdapterAddress> all{{"lo", true, "127.0.0.1"},
                                       {"docker0", true, "172.17.0.1"},
                                       {"eth0", false, "10.0.0.7"},
                                       {"wlan0", true, "fe80::1%wlan0"}};
        QCOMPARE(net::ownAddresses({}, all), QStringList{"127.0.0.1"});
        for (const net::AdapterAddress& own : all)
            QVERIFY2(!net::othersCanReach(own.address, all), qPrintable(own.address));

        all.append({{"wlan0", true, "fd00::7"}, {"wlan0", true, "192.168.1.7"}});
        QCOMPARE(net::ownAddresses({}, all), QStringList({"192.168.1.7", "fd00::7", "127.0.0.1"}));
        QCOMPARE(net::ownAddresses("0.0.0.0", all), QStringList({"192.168.1.7", "127.0.0.1"}));
        QCOMPARE(net::ownAddresses("::", all), QStringList({"fd00::7", "::1"}));
        QCOMPARE(net::ownAddresses("10.0.0.7", all), QStringList{"10.0.0.7"});
        QVERIFY(net::othersCanReach("192.168.1.7", all));
    }
};

GRIDFIRE_SUITE(InvitationTest)

} // namespace gridfire::test

#include "invitation_test.moc"
