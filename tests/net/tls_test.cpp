#include "support/suite.h"

#include <QProcess>
#include <QTemporaryFile>

namespace gridfire::test {

class TlsTest : public QObject {
    Q_OBJECT

private slots:
    // In a process of its own, since OpenSSL reads its configuration once.
    void aDisabledCipherIsNamedAsTheCause()
    {
        QTemporaryFile configuration;
        QVERIFY(configuration.open());
        configuration.write("openssl_conf = init\n[init]\nssl_conf = ssl\n[ssl]\nsystem_default = policy\n"
                            "[policy]\nCipherString = DEFAULT:!PSK\n");
        configuration.close();
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("OPENSSL_CONF", configuration.fileName());
        for (const char* command : {"host --game battleship --level cadet --address 127.0.0.1",
                                    R"(join "127.0.0.1:1 K7QM2-XW9TD")"}) {
            QProcess cli;
            cli.setProcessEnvironment(environment);
            cli.start(GRIDFIRE_CLI, QProcess::splitCommand(QString(command)));
            QVERIFY(cli.waitForFinished());
            const QByteArray complaint = cli.readAllStandardError();
            QVERIFY2(cli.exitCode() == 1 && complaint.contains("pre-shared-key cipher"), complaint);
        }
    }
};

GRIDFIRE_SUITE(TlsTest)

} // namespace gridfire::test

#include "tls_test.moc"
