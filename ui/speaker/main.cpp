// gridfire-speaker plays the clips that arrive on its standard input, and ends with that input or when there
// is nothing to play them on. It is the only program that links Qt Multimedia.

#include "ui/kit/sound/clip.h"

#include <QAudioSink>
#include <QCoreApplication>
#include <QMediaDevices>
#include <QTimer>

#include <iostream>
#include <thread>

namespace gridfire::ui::sound {
namespace {

constexpr std::chrono::microseconds kLatency = std::chrono::milliseconds(80);
/// Longer than any clip. An open stream costs processor time, and keeps the sound card awake.
constexpr std::chrono::seconds kOpenAfterLastClip{4};

class Speaker : public QObject {
public:
    Speaker()
    {
        closer_.setSingleShot(true);
        closer_.callOnTimeout(this, [this] { sink_.reset(); });
    }

    void play(const Clip& clip)
    {
        mixer_.add(clip);
        closer_.start(kOpenAfterLastClip);
        if ((!sink_ || sink_->state() == QAudio::StoppedState) && !open())
            std::_Exit(EXIT_FAILURE); // The reading thread cannot be woken, so there is nothing to unwind to.
    }

private:
    /// Asks for the default device anew each time, so that sound follows headphones being plugged in.
    bool open()
    {
        const QAudioDevice device = QMediaDevices::defaultAudioOutput();
        if (device.isNull())
            return false;
        QAudioFormat format;
        format.setSampleRate(kSampleRate);
        format.setChannelCount(1);
        format.setSampleFormat(QAudioFormat::Int16);
        sink_ = std::make_unique<QAudioSink>(device, format);
        sink_->setBufferSize(format.bytesForDuration(kLatency.count()));
        sink_->start(&mixer_);
        return sink_->state() != QAudio::StoppedState;
    }

    Mixer mixer_;
    std::unique_ptr<QAudioSink> sink_;
    QTimer closer_;
};

void forwardInput(Speaker* speaker)
{
    for (std::string line; std::getline(std::cin, line);) {
        QMetaObject::invokeMethod(speaker, [speaker, clip = clipFromLine(QByteArray::fromStdString(line))] {
            speaker->play(clip);
        });
    }
    QMetaObject::invokeMethod(speaker, [] { QCoreApplication::quit(); });
}

} // namespace
} // namespace gridfire::ui::sound

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    QCoreApplication::setApplicationName("Gridfire");
    std::ios::sync_with_stdio(false);
    gridfire::ui::sound::Speaker speaker;
    std::thread reader(gridfire::ui::sound::forwardInput, &speaker);
    const int status = QCoreApplication::exec();
    reader.join();
    return status;
}
