#include "ui/kit/sound/sound_player.h"

#include "ui/kit/sound/clip.h"

#include <QCoreApplication>
#include <QStandardPaths>

namespace gridfire::ui::sound {

/// A speaker that has found no device is given another try after this long.
constexpr std::chrono::seconds kPauseBetweenStarts{30};
/// At instant speed a dozen shots land together, and would add up to one harsh one.
constexpr std::chrono::milliseconds kPauseBetweenRepeats{60};
constexpr qint64 kLongestBacklogBytes = 256 * 1024;

QString findSpeaker()
{
    const QString here = QCoreApplication::applicationDirPath();
    return QStandardPaths::findExecutable("gridfire-speaker",
                                          {here, here + "/" GRIDFIRE_INSTALLED_SPEAKER_FOLDER});
}

SoundPlayer::SoundPlayer(const kit::Preferences& preferences, const QString& speaker)
    : preferences_(preferences), volume_(preferences.get(kVolumeSetting))
{
    speaker_.setProgram(speaker);
    speaker_.setStandardOutputFile(QProcess::nullDevice());
    speaker_.setStandardErrorFile(QProcess::nullDevice());
    connect(&preferences, &kit::Preferences::changed, this, [this] {
        const Volume chosen = preferences_.get(kVolumeSetting);
        if (std::exchange(volume_, chosen) == chosen)
            return;
        lines_.clear();
        play(kit::Sound::Hit); // To show how loud it now is.
    });
}

SoundPlayer::~SoundPlayer()
{
    speaker_.waitForStarted();
    speaker_.kill();
    speaker_.waitForFinished();
}

void SoundPlayer::play(kit::Sound sound)
{
    if (preferences_.get(kMuteSetting) || !nextRepeat_[sound].hasExpired() || !speakerReady())
        return;
    QByteArray& line = lines_[sound];
    if (line.isEmpty())
        line = toLine(synthesise(sound, gainOf(volume_)));
    speaker_.write(line);
    nextRepeat_[sound].setRemainingTime(kPauseBetweenRepeats);
}

bool SoundPlayer::speakerReady()
{
    if (speaker_.state() == QProcess::NotRunning && !speaker_.program().isEmpty() &&
        nextStart_.hasExpired()) {
        nextStart_.setRemainingTime(kPauseBetweenStarts);
        speaker_.start(QIODevice::WriteOnly);
    }
    return speaker_.state() != QProcess::NotRunning && speaker_.bytesToWrite() < kLongestBacklogBytes;
}

} // namespace gridfire::ui::sound
