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
            QCOMPARE(net::parseAddress(toText(invitation.address)), invitation.address);
        }
        for (const char* text :
             {"gridfire://a/#K7QM2-XW9TD", "gridfire://a:0/#K7QM2-XW9TD", "gridfire://a:70000/#K7QM2-XW9TD",
              "http://a:1/#K7QM2-XW9TD", "gridfire://a:1/", "gridfire://b@a:1/#K7QM2-XW9TD"})
            QVERIFY2(!net::parseInvitation(text), text);
    }
};

GRIDFIRE_SUITE(InvitationTest)

} // namespace gridfire::test

#include "invitation_test.moc"
