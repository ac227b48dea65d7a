#include "ui/panels/sounds.h"

#include <QAudioDevice>
#include <QMediaDevices>
#include <QSoundEffect>

namespace classmate {

void Sounds::play(Cue cue) {
    if (settings_.get().sound) {
        emit playing(cue);
        start(cue);
    }
}

void Sounds::start(Cue cue) {
    // Without a device, an effect would count as playing for ever.
    const QAudioDevice device = QMediaDevices::defaultAudioOutput();
    if (device.isNull()) {
        return;
    }
    QSoundEffect*& effect = effects_[cue];
    if (effect == nullptr || effect->audioDevice() != device) {
        constexpr Table<Cue, const char*, 5> names{{"move", "capture", "check", "refusal", "game-end"}};
        delete effect;
        effect = new QSoundEffect(device, this);
        effect->setSource(QUrl(QString("qrc:/sounds/%1.wav").arg(names[cue])));
    }
    effect->stop();
    effect->play();
}

} // namespace classmate
