#include "game/ui/sound/Mixer.h"
#include "tests/support/TestSuite.h"

#include <QTest>
#include <numbers>

namespace dm::test {
namespace {

using Frames = std::vector<Mixer::Frame>;

constexpr size_t left = 0;
constexpr size_t right = 1;
constexpr int height = 16000;

Mixer::Source tone(double pitch, double seconds, int rate = 22050)
{
    Waveform clip{rate, 1, {}};
    for (int frame = 0; frame < seconds * rate; ++frame)
        clip.samples.push_back(static_cast<qint16>(height * std::sin(2 * std::numbers::pi * pitch * frame / rate)));
    return std::make_shared<Waveform>(clip);
}

/// A level that never moves, so that every change in the stream is the mixer's doing.
Mixer::Source steady(qint16 level, size_t frames = Mixer::rate)
{
    return std::make_shared<Waveform>(Mixer::rate, 1, std::vector(frames, level));
}

Frames render(Mixer& mixer, double seconds)
{
    Frames frames(static_cast<size_t>(seconds * Mixer::rate));
    mixer.render(frames);
    return frames;
}

Frames played(const Mixer::Source& clip, Placing placing = {})
{
    Mixer mixer;
    mixer.play(clip, placing);
    return render(mixer, 0.1);
}

int peakOf(const Frames& frames, size_t side = left)
{
    int peak = 0;
    for (const Mixer::Frame& frame : frames)
        peak = std::max(peak, std::abs(frame[side]));
    return peak;
}

int largestStepOf(const Frames& frames)
{
    int step = 0;
    for (size_t index = 1; index < frames.size(); ++index)
        step = std::max(step, std::abs(frames[index][left] - frames[index - 1][left]));
    return step;
}

int cyclesIn(const Frames& frames)
{
    int cycles = 0;
    for (size_t index = 1; index < frames.size(); ++index)
        cycles += frames[index - 1][left] <= 0 && frames[index][left] > 0 ? 1 : 0;
    return cycles;
}

} // namespace

class MixerTest : public QObject {
    Q_OBJECT

private slots:
    void anyRateKeepsItsPitchAndLevel()
    {
        for (const int rate : {8000, 22050, 44100, 96000}) {
            const Frames frames = played(tone(500, 0.2, rate));
            QCOMPARE(cyclesIn(frames), 50);
            QVERIFY(std::abs(peakOf(frames) - height) < height / 100);
            QCOMPARE(peakOf(frames, right), peakOf(frames, left));
        }
    }

    void placingSetsSideAndLoudness()
    {
        const Frames fromLeft = played(tone(500, 0.2), {.pan = -1});
        QVERIFY(peakOf(fromLeft, left) > 4 * peakOf(fromLeft, right));
        QVERIFY(peakOf(fromLeft, right) > 0);
        QCOMPARE(peakOf(played(tone(500, 0.2), {.pan = 1}), right), peakOf(fromLeft, left));
        QVERIFY(std::abs(peakOf(played(steady(height), {.volume = 0.25})) - height / 4) <= 1);
    }

    void dullnessTakesTheTrebleAndLeavesTheBass()
    {
        QVERIFY(peakOf(played(tone(100, 0.2), {.dullness = 1})) > height * 0.9);
        QVERIFY(peakOf(played(tone(4000, 0.2), {.dullness = 1})) < height * 0.05);
    }

    void pitchVariesALittleIfItMay()
    {
        Mixer mixer;
        QSet<int> pitches;
        for (int time = 0; time < 8; ++time) {
            mixer.play(tone(2000, 0.11), {}, Pitch::Varied);
            pitches.insert(cyclesIn(render(mixer, 0.1)));
            render(mixer, 0.02);
        }
        QVERIFY(pitches.size() > 3);
        QVERIFY(std::ranges::all_of(pitches, [](int cycles) { return std::abs(cycles - 200) <= 9; }));
    }

    void dinIsTurnedDownAndNotClipped()
    {
        Mixer mixer;
        const Mixer::Source loud = tone(200, 0.2);
        for (int voice = 0; voice < Mixer::mostVoices; ++voice)
            mixer.play(loud);
        render(mixer, 0.05);
        const Frames frames = render(mixer, 0.1);
        QVERIFY(peakOf(frames) <= Mixer::ceiling * 32768 && peakOf(frames) > 30000);
        // A clipped wave would be nearly square; a sine this high and low moves by 890 a frame.
        QVERIFY(largestStepOf(frames) < 1200);
    }

    void faintSoundsGiveWayToALoudOne()
    {
        Mixer mixer;
        const Mixer::Source faint = steady(1000);
        for (int voice = 0; voice < 1000; ++voice)
            mixer.play(faint, {.volume = 0.1});
        QVERIFY(std::abs(render(mixer, 0.01).back()[left] - 100 * Mixer::mostVoices) <= 1);
        mixer.play(steady(0));
        const Frames frames = render(mixer, 0.05);
        QVERIFY(std::abs(frames.back()[left] - 100 * (Mixer::mostVoices - 1)) <= 1);
        QCOMPARE(largestStepOf(frames), 1);
    }

    void abruptClipStartsAndEndsGently()
    {
        Mixer mixer;
        mixer.play(steady(height, 500));
        QVERIFY(!mixer.isSilent());
        const Frames frames = render(mixer, 0.02);
        QCOMPARE(frames.front()[left], 0);
        QVERIFY(largestStepOf(frames) < height / 10);
        QVERIFY(mixer.isSilent());
    }

    void ambienceLoopsAndFadesIntoTheNext()
    {
        Mixer mixer;
        mixer.setAmbience(steady(height, 1000));
        const Frames first = render(mixer, 1.3);
        mixer.setAmbience(steady(-height, 1000));
        const Frames second = render(mixer, 1.3);
        QVERIFY(first.back()[left] > 1000);
        QCOMPARE(second.back()[left], -first.back()[left]);
        QVERIFY(std::abs(second.front()[left] - first.back()[left]) <= 1);
        QCOMPARE(std::max(largestStepOf(first), largestStepOf(second)), 1);
        mixer.setAmbience(nullptr);
        render(mixer, 1.3);
        QVERIFY(mixer.isSilent());
    }

    void stereoAmbienceStaysStereo()
    {
        Mixer mixer;
        mixer.setAmbience(std::make_shared<Waveform>(8000, 2, std::vector<qint16>{0, height}));
        const Frames frames = render(mixer, 0.1);
        QCOMPARE(peakOf(frames, left), 0);
        QVERIFY(peakOf(frames, right) > 0);
    }

    void pauseAndMuteEndInSilence()
    {
        Mixer mixer;
        mixer.setAmbience(steady(height));
        render(mixer, 0.5);
        mixer.setPaused(true);
        QCOMPARE(largestStepOf(render(mixer, 0.25)), 1);
        QVERIFY(mixer.isSilent());
        QCOMPARE(peakOf(render(mixer, 0.01)), 0);

        mixer.setPaused(false);
        QVERIFY(!mixer.isSilent() && peakOf(render(mixer, 0.1)) > 0);
        mixer.setVolume(0);
        QCOMPARE(render(mixer, 0.02).back()[left], 0);
        render(mixer, 0.1);
        QVERIFY(mixer.isSilent());
    }
};

const Registered<MixerTest> mixerTest;

} // namespace dm::test

#include "MixerTest.moc"
