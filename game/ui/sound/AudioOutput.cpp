#include "game/ui/sound/AudioOutput.h"

#ifdef QT_MULTIMEDIA_LIB
#include <QDeadlineTimer>
#include <QGuiApplication>
#include <QThread>
#include <QTimer>
#include <QtMultimedia/QAudioDevice>
#include <QtMultimedia/QAudioSink>
#include <QtMultimedia/QMediaDevices>
#endif

namespace dm {

#ifdef QT_MULTIMEDIA_LIB

class AudioOutput::Pump {
public:
    Pump()
    {
        m_timer.setTimerType(Qt::PreciseTimer);
        m_timer.callOnTimeout(&m_timer, [this] { feed(); });
        m_timer.moveToThread(&m_thread);
        m_thread.setObjectName("sound");
    }

    ~Pump()
    {
        if (!m_thread.isRunning())
            return;
        QMetaObject::invokeMethod(&m_timer, [this] {
            close();
            m_thread.quit();
        });
        m_thread.wait();
    }

    Q_DISABLE_COPY_MOVE(Pump)

    bool hasDevice()
    {
        // Some systems list their devices afresh for each question, which is too slow for every frame.
        if (m_nextLook.hasExpired() && QGuiApplication::platformName() != "offscreen") {
            m_defaultDevice = QMediaDevices::defaultAudioOutput();
            m_nextLook.setRemainingTime(lookMilliseconds);
        }
        return !m_defaultDevice.isNull();
    }

    void post(std::function<void(Mixer&)> change)
    {
        m_thread.start(QThread::HighPriority);
        QMetaObject::invokeMethod(&m_timer, [this, change = std::move(change), device = m_defaultDevice] {
            change(m_mixer);
            if (!m_mixer.isSilent())
                open(device);
        });
    }

private:
    static constexpr int lookMilliseconds = 3000;
    static constexpr int feedMilliseconds = 10;
    static constexpr int bufferMilliseconds = 90;
    /// The device stays open through a short silence, and so has time to play what it holds.
    static constexpr int lingerMilliseconds = 1500;

    void open(const QAudioDevice& device)
    {
        m_linger.setRemainingTime(lingerMilliseconds);
        if (m_sink && device == m_device)
            return;
        close();
        m_device = device;
        if (!device.isNull()) {
            QAudioFormat format;
            format.setSampleRate(Mixer::rate);
            format.setChannelConfig(QAudioFormat::ChannelConfigStereo);
            format.setSampleFormat(QAudioFormat::Int16);
            m_sink = new QAudioSink(device, format, &m_timer);
            m_sink->setBufferSize(format.bytesForDuration(qint64{bufferMilliseconds} * 1000));
            m_stream = m_sink->start();
        }
        m_timer.start(feedMilliseconds);
        feed();
    }

    void close()
    {
        m_timer.stop();
        m_stream = nullptr;
        // Not at once: a sink's destructor handles events, which might open another.
        if (QAudioSink* sink = std::exchange(m_sink, nullptr)) {
            sink->stop();
            sink->deleteLater();
        }
    }

    void feed()
    {
        if (!m_stream || m_sink->state() == QAudio::StoppedState) {
            // The device has gone. What it missed would be stale by the time another came.
            m_mixer.dropVoices();
            close();
            return;
        }
        if (!m_mixer.isSilent())
            m_linger.setRemainingTime(lingerMilliseconds);
        std::vector<Mixer::Frame> frames(static_cast<size_t>(std::max<qsizetype>(m_sink->bytesFree(), 0)) /
                                         sizeof(Mixer::Frame));
        m_mixer.render(frames);
        if (!frames.empty())
            m_stream->write(reinterpret_cast<const char*>(frames.data()), std::ssize(std::as_bytes(std::span(frames))));
        if (m_linger.hasExpired())
            close();
    }

    QAudioDevice m_defaultDevice;
    QDeadlineTimer m_nextLook;
    QThread m_thread;
    // The rest belongs to that thread.
    QTimer m_timer;
    Mixer m_mixer;
    QAudioDevice m_device;
    QAudioSink* m_sink = nullptr;
    QIODevice* m_stream = nullptr;
    QDeadlineTimer m_linger;
};

#else

class AudioOutput::Pump {
public:
    bool hasDevice() { return false; }
    void post(const std::function<void(Mixer&)>& /*change*/) {}
};

#endif

AudioOutput::AudioOutput() : m_pump(std::make_unique<Pump>()) {}

AudioOutput::~AudioOutput() = default;

bool AudioOutput::isAvailable()
{
    return m_pump->hasDevice();
}

void AudioOutput::post(std::function<void(Mixer&)> change)
{
    m_pump->post(std::move(change));
}

} // namespace dm
