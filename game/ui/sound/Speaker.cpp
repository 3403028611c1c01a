#include "game/ui/sound/Speaker.h"

#include "common/base/Files.h"

namespace dm {

Speaker::Speaker()
{
    if (const Result<QString> folder = findDataFolder())
        m_dataFolder = *folder;
}

void Speaker::set(const Setting& setting)
{
    const bool isAudible = setting.volume > 0 && m_output.isAvailable();
    const Mix mix{isAudible ? clipOf(setting.ambience) : nullptr, isAudible ? setting.volume : 0,
                  isAudible && setting.isPaused};
    if (mix == std::exchange(m_mix, mix))
        return;
    m_output.post([mix](Mixer& mixer) {
        mixer.setAmbience(mix.ambience);
        mixer.setVolume(mix.volume / 100.0);
        mixer.setPaused(mix.isPaused);
    });
}

void Speaker::play(const QList<HeardSound>& sounds, const Catalog<SoundType>& catalog)
{
    if (m_mix.volume == 0)
        return;
    for (const HeardSound& sound : sounds) {
        if (const Mixer::Source clip = clipOf(catalog.find(sound.name)))
            m_output.post([clip, sound](Mixer& mixer) { mixer.play(clip, sound.placing, sound.pitch); });
    }
}

Mixer::Source Speaker::clipOf(const SoundType* type)
{
    if (!type)
        return nullptr;
    if (const auto known = m_clips.constFind(type->name); known != m_clips.cend())
        return *known;
    Mixer::Source& source = m_clips[type->name];
    if (const Location file = soundFile(*type, m_dataFolder); !file.isEmpty()) {
        if (Result<Waveform> clip = readWav(file))
            source = std::make_shared<const Waveform>(*std::move(clip));
        else
            qWarning("%s", qUtf8Printable(clip.error().message()));
    }
    return source;
}

} // namespace dm
