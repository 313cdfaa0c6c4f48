#include "support/suite.h"
#include "ui/kit/sound/clip.h"
#include "ui/kit/sound/sound_player.h"

#include <QFile>
#include <QRegularExpression>
#include <QTemporaryDir>

#include <set>

namespace gridfire::ui {
namespace {

int peakOf(const sound::Clip& clip)
{
    return std::abs(std::ranges::max(clip, {}, [](sound::Sample sample) { return std::abs(sample); }));
}

sound::Clip pull(sound::Mixer& mixer, int samples)
{
    return sound::clipFromLine(mixer.read(samples * qint64{sizeof(sound::Sample)}).toBase64());
}

/// A shell script that stands in for gridfire-speaker.
class FakeSpeaker {
public:
    explicit FakeSpeaker(const QByteArray& command)
    {
        QFile script(program());
        if (!script.open(QIODevice::WriteOnly))
            qFatal("Cannot write the script");
        script.write("#!/bin/sh\nexec >>\"$0.heard\"\n" + command + '\n');
        script.setPermissions(QFile::ReadOwner | QFile::ExeOwner);
    }

    QString program() const { return folder_.filePath("speaker"); }

    QByteArray heard() const
    {
        QFile file(program() + ".heard");
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

private:
    QTemporaryDir folder_;
};

} // namespace

class SoundTest : public QObject {
    Q_OBJECT

private slots:
    void everySoundIsShortAudibleAndItsOwn()
    {
        std::set<sound::Clip> clips;
        for (int index = 0; index <= static_cast<int>(kit::Sound::Defeat); ++index) {
            const sound::Clip clip = sound::synthesise(static_cast<kit::Sound>(index), 1);
            QVERIFY(clip.size() > sound::kSampleRate / 20 && clip.size() < 2 * sound::kSampleRate);
            QVERIFY(peakOf(clip) > 4'000 && peakOf(clip) < 30'000);
            QVERIFY2(clip.front() == 0 && std::abs(clip.back()) < 10, "A sudden start or end clicks");
            QVERIFY(clips.insert(clip).second);
            QCOMPARE(sound::clipFromLine(sound::toLine(clip)), clip);
        }
    }

    void clipsOverlapWithoutWrappingAround()
    {
        sound::Mixer mixer;
        mixer.add({1, 2, 30'000, -30'000});
        QCOMPARE(pull(mixer, 1), sound::Clip{1});
        mixer.add({10, 30'000, -30'000, 7});
        QCOMPARE(pull(mixer, 6), (sound::Clip{12, 32'767, -32'767, 7, 0, 0}));
    }

    void volumeAndMuteAreObeyed()
    {
        if (!QFile::exists("/bin/sh"))
            QSKIP("The stand-in for the speaker needs a shell");
        const FakeSpeaker speaker("exec cat");
        kit::Preferences preferences;
        sound::SoundPlayer player(preferences, speaker.program());

        preferences.set(sound::kMuteSetting, true);
        player.play(kit::Sound::Victory);
        preferences.set(sound::kMuteSetting, false);
        player.play(kit::Sound::Step);
        preferences.set(sound::kVolumeSetting, sound::Volume::Loud);

        const QByteArray expected =
            sound::toLine(sound::synthesise(kit::Sound::Step, sound::gainOf(sound::Volume::Medium))) +
            sound::toLine(sound::synthesise(kit::Sound::Hit, 1));
        QTRY_COMPARE_WITH_TIMEOUT(speaker.heard(), expected, 60'000);
    }

    void aSpeakerThatGivesUpIsLeftAlone()
    {
        if (!QFile::exists("/bin/sh"))
            QSKIP("The stand-in for the speaker needs a shell");
        QTest::failOnWarning(QRegularExpression(".*"));
        const FakeSpeaker speaker("echo started; exit 1");
        const kit::Preferences preferences;
        sound::SoundPlayer player(preferences, speaker.program());
        player.play(kit::Sound::Sunk);
        const auto* process = player.findChild<QProcess*>();
        QTRY_COMPARE_WITH_TIMEOUT(process->state(), QProcess::NotRunning, 60'000);

        for (const kit::Sound sound : {kit::Sound::Place, kit::Sound::Hit, kit::Sound::Splash}) {
            player.play(sound);
            QCOMPARE(process->state(), QProcess::NotRunning);
        }
        QCOMPARE(speaker.heard(), "started\n");
    }
};

GRIDFIRE_SUITE(SoundTest)

} // namespace gridfire::ui

#include "sound_test.moc"
