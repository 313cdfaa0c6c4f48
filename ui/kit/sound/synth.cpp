#include "common/random.h"
#include "ui/kit/sound/clip.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

namespace gridfire::ui::sound {
namespace {

enum class Wave {
    Sine,
    Brass, ///< A sine with its next two harmonics.
    Noise, ///< Muffled above the frequency.
};

/// One strand of a sound. It swells, then dies away, while its frequency glides. Times are in seconds.
struct Voice {
    Wave wave;
    float start;
    float length;
    float fromHertz;
    float toHertz;
    float level;
    float swell = 0.004F;
};

Voice note(float start, float length, float hertz)
{
    return {Wave::Brass, start, length, hertz, hertz, 0.3F, 0.015F};
}

std::vector<Voice> voicesOf(kit::Sound sound)
{
    using enum Wave;
    constexpr float kC4 = 261.63F, kEFlat4 = 311.13F, kF4 = 349.23F, kG4 = 392.00F;
    constexpr float kC5 = 523.25F, kE5 = 659.26F, kG5 = 783.99F;
    switch (sound) {
    case kit::Sound::Place: // A wooden piece set down.
        return {{Sine, 0, 0.10F, 420, 240, 0.45F}, {Noise, 0, 0.03F, 3000, 1200, 0.2F}};
    case kit::Sound::Refused:
        return {{Brass, 0, 0.09F, 220, 208, 0.3F}, {Brass, 0.1F, 0.13F, 175, 165, 0.3F}};
    case kit::Sound::Shell: // A gun, and a whistle that falls.
        return {{Sine, 0, 0.13F, 150, 55, 0.4F},
                {Noise, 0, 0.1F, 1300, 250, 0.3F},
                {Sine, 0.03F, 0.36F, 1900, 950, 0.06F, 0.08F}};
    case kit::Sound::Splash: // The plunge, the spray and a bubble.
        return {{Sine, 0, 0.11F, 260, 620, 0.25F},
                {Noise, 0.02F, 0.45F, 4200, 900, 0.3F, 0.05F},
                {Sine, 0.17F, 0.07F, 600, 1100, 0.08F}};
    case kit::Sound::Hit: // The blast, then the crackle of a fire.
        return {{Noise, 0, 0.5F, 2400, 160, 0.7F},           {Sine, 0, 0.3F, 140, 48, 0.5F},
                {Noise, 0.2F, 0.7F, 500, 300, 0.12F, 0.15F}, {Noise, 0.36F, 0.02F, 5000, 3000, 0.14F},
                {Noise, 0.49F, 0.02F, 5000, 3000, 0.1F},     {Noise, 0.67F, 0.02F, 5000, 3000, 0.07F}};
    case kit::Sound::Sunk: // Blasts along the hull, its groan, and the bubbles that follow it down.
        return {{Noise, 0, 1.1F, 1800, 70, 0.65F},        {Sine, 0, 0.7F, 110, 34, 0.5F},
                {Noise, 0.18F, 0.5F, 1500, 120, 0.5F},    {Noise, 0.38F, 0.6F, 1100, 100, 0.45F},
                {Brass, 0.7F, 0.8F, 92, 58, 0.16F, 0.2F}, {Sine, 1.05F, 0.09F, 380, 640, 0.12F},
                {Sine, 1.22F, 0.09F, 300, 520, 0.1F},     {Sine, 1.42F, 0.1F, 230, 410, 0.08F}};
    case kit::Sound::Step: return {{Noise, 0, 0.07F, 900, 350, 0.25F}, {Sine, 0, 0.06F, 150, 105, 0.15F}};
    case kit::Sound::Gunfire:
        return {{Noise, 0, 0.09F, 5000, 900, 0.5F},
                {Noise, 0.08F, 0.09F, 4600, 900, 0.45F},
                {Noise, 0.16F, 0.22F, 4200, 350, 0.5F},
                {Sine, 0.16F, 0.12F, 170, 70, 0.3F}};
    case kit::Sound::YourTurn: // A ship's bell, struck twice.
        return {{Sine, 0, 0.45F, kG5, kG5, 0.25F}, {Sine, 0.18F, 0.7F, 2 * kC5, 2 * kC5, 0.25F}};
    case kit::Sound::Chat: return {{Sine, 0, 0.14F, kE5, kG5, 0.25F}};
    case kit::Sound::Victory:
        return {note(0, 0.2F, kG4), note(0.14F, 0.2F, kC5), note(0.28F, 0.2F, kE5), note(0.44F, 0.9F, kG5),
                note(0.44F, 0.9F, kC5)};
    case kit::Sound::Defeat:
        return {note(0, 0.38F, kG4), note(0.28F, 0.38F, kF4), note(0.56F, 0.38F, kEFlat4),
                note(0.84F, 0.8F, kC4)};
    }
    return {};
}

void addVoice(const Voice& voice, std::vector<float>& mix)
{
    const auto first = static_cast<std::size_t>(voice.start * kSampleRate);
    const auto count = static_cast<std::size_t>(voice.length * kSampleRate);
    mix.resize(std::max(mix.size(), first + count));
    Random random(Seed{}, "noise");
    float phase = 0;
    float filtered = 0;
    for (std::size_t index = 0; index < count; ++index) {
        const float time = static_cast<float>(index) / kSampleRate;
        const float left = 1 - time / voice.length;
        const float envelope = std::min(1.0F, time / voice.swell) * left * left;
        const float hertz = std::lerp(voice.toHertz, voice.fromHertz, left * left);
        const float step = 2 * std::numbers::pi_v<float> * hertz / kSampleRate;
        float value = 0;
        if (voice.wave == Wave::Noise) {
            // A one-pole low-pass filter, with the loudness that it takes away given back.
            const float share = step / (step + 1);
            filtered += share * (static_cast<float>(2 * random.unit() - 1) - filtered);
            value = filtered / std::sqrt(share);
        } else {
            phase += step;
            value = std::sin(phase);
        }
        if (voice.wave == Wave::Brass)
            value = 0.8F * value + 0.35F * std::sin(2 * phase) + 0.2F * std::sin(3 * phase);
        mix[first + index] += voice.level * envelope * value;
    }
}

} // namespace

Clip synthesise(kit::Sound sound, float gain)
{
    std::vector<float> mix;
    for (const Voice& voice : voicesOf(sound))
        addVoice(voice, mix);
    Clip clip(mix.size());
    // Peaks are rounded off, since a cut one crackles.
    std::ranges::transform(mix, clip.begin(), [gain](float value) {
        return static_cast<Sample>(gain * std::numeric_limits<Sample>::max() * value /
                                   std::sqrt(1 + value * value));
    });
    return clip;
}

} // namespace gridfire::ui::sound
