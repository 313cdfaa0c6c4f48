#pragma once

#include "ui/kit/settings/preferences.h"
#include "ui/kit/widgets/sound.h"

#include <QDeadlineTimer>
#include <QProcess>

#include <map>

namespace gridfire::ui::sound {

inline constexpr kit::SwitchSetting kMuteSetting{"sound/mute", false};

enum class Volume { Faint, Quiet, Medium, Loud };
inline constexpr kit::ChoiceSetting<Volume, 4> kVolumeSetting{
    "sound/volume", Volume::Medium, {{"faint", "quiet", "medium", "loud"}}};

/// Steps of about 7 dB, which the ear takes for even ones.
constexpr float gainOf(Volume volume)
{
    constexpr std::array kGains{0.09F, 0.2F, 0.45F, 1.0F};
    return kGains[static_cast<std::size_t>(volume)];
}

/// gridfire-speaker beside this program or where it is installed; empty in a build without Qt Multimedia.
QString findSpeaker();

/// Plays sounds at the chosen volume, through a small program that it starts at the first one.
///
/// Qt Multimedia brings dozens of libraries, and waits for the audio server. In a process of its own it can
/// neither slow the launch nor stall the window, and when it or the device is missing the game is just
/// silent.
class SoundPlayer : public QObject {
    Q_OBJECT

public:
    explicit SoundPlayer(const kit::Preferences& preferences, const QString& speaker = findSpeaker());
    ~SoundPlayer() override;

    /// Never waits. A sound that cannot be played now is dropped.
    void play(kit::Sound sound);

private:
    bool speakerReady();

    const kit::Preferences& preferences_;
    Volume volume_;
    QProcess speaker_{this};
    QDeadlineTimer nextStart_;
    std::map<kit::Sound, QDeadlineTimer> nextRepeat_;
    std::map<kit::Sound, QByteArray> lines_; ///< At this volume. Making a long one takes part of a frame.
};

} // namespace gridfire::ui::sound
