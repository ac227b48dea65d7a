#include "core/settings/settings.h"

#include "core/notation/move_lists.h"
#include "core/settings/settings_file.h"

#include <QFile>

namespace classmate {
namespace {

constexpr std::array infoCodes{"off", "squares", "scores"};
constexpr std::array coachCodes{"quiet", "mistakes", "every-move"};
constexpr std::array blunderPauseCodes{"low-levels", "always", "never"};
constexpr std::array lookCodes{"light", "dark", "high-contrast"};
constexpr std::array boardCodes{"green", "brown", "blue", "purple", "grey"};
constexpr std::array pieceSetCodes{"classic", "gold-and-silver"};
constexpr std::array textSizeCodes{"normal", "large", "largest"};
constexpr std::array pieceNameCodes{"letters", "figurines"};
constexpr std::array puzzleLevelCodes{"easier", "usual", "harder"};
constexpr std::array limitCodes{"none", "milliseconds", "nodes", "depth"};
constexpr std::array switchCodes{"false", "true"};
constexpr ByColor<const char*> playerKeys{{"game/white", "game/black"}};

template <typename Choice, std::size_t Count>
void readChoice(const QSettings& file, const char* key, const std::array<const char*, Count>& codes,
                Choice& choice) {
    if (const auto code = std::ranges::find(codes, file.value(key).toString().toLower());
        code != codes.end()) {
        choice = static_cast<Choice>(code - codes.begin());
    }
}

/// Engines and their options are numbered, because a name may hold characters that a key cannot.
QMap<QString, OutsideEngine> readEngines(QSettings& file) {
    QMap<QString, OutsideEngine> engines;
    file.beginGroup("engines");
    for (const QString& entry : file.childGroups()) {
        file.beginGroup(entry);
        OutsideEngine& engine = engines[file.value("name").toString()];
        engine.path = file.value("path").toString();
        engine.arguments = file.value("arguments").toString();
        readChoice(file, "limitUnit", limitCodes, engine.limit.unit);
        engine.limit.amount = std::max(1, file.value("limit").toInt());
        for (const QString& option : file.childGroups()) {
            engine.options[file.value(option + "/name").toString()] =
                file.value(option + "/value").toString();
        }
        file.endGroup();
    }
    file.endGroup();
    return engines;
}

void writeEngines(QSettings& file, const QMap<QString, OutsideEngine>& engines) {
    for (int number = 0; const auto& [name, engine] : engines.asKeyValueRange()) {
        file.beginGroup("engines/" + QString::number(++number));
        file.setValue("name", name);
        file.setValue("path", engine.path);
        file.setValue("arguments", engine.arguments);
        file.setValue("limitUnit", limitCodes[indexOf(engine.limit.unit)]);
        file.setValue("limit", engine.limit.amount);
        for (int count = 0; const auto& [option, value] : engine.options.asKeyValueRange()) {
            const QString entry = "option" + QString::number(++count);
            file.setValue(entry + "/name", option);
            file.setValue(entry + "/value", value);
        }
        file.endGroup();
    }
}

Preferences readPreferences(QSettings& file) {
    Preferences read;
    readChoice(file, "play/info", infoCodes, read.info);
    readChoice(file, "play/coach", coachCodes, read.coach);
    readChoice(file, "play/blunderPause", blunderPauseCodes, read.blunderPause);
    readChoice(file, "play/coachesTwoPeople", switchCodes, read.coachesTwoPeople);
    readChoice(file, "play/safety", switchCodes, read.safety);
    readChoice(file, "play/sound", switchCodes, read.sound);
    readChoice(file, "play/computerResigns", switchCodes, read.computerResigns);
    readChoice(file, "look/coordinates", switchCodes, read.coordinates);
    readChoice(file, "look/theme", lookCodes, read.appearance.look);
    readChoice(file, "look/board", boardCodes, read.appearance.board);
    readChoice(file, "look/pieces", pieceSetCodes, read.appearance.pieces);
    readChoice(file, "look/textSize", textSizeCodes, read.appearance.textSize);
    readChoice(file, "look/reducedMotion", switchCodes, read.appearance.reducedMotion);
    readChoice(file, "look/pieceNames", pieceNameCodes, read.pieceNames);
    readChoice(file, "look/plain", switchCodes, read.appearance.isPlain);
    readChoice(file, "look/readsAloud", switchCodes, read.readsAloud);
    readChoice(file, "learn/extraTime", switchCodes, read.extraTime);
    readChoice(file, "puzzles/level", puzzleLevelCodes, read.puzzleLevel);
    readChoice(file, "place/moreIsOpen", switchCodes, read.moreIsOpen);
    read.planMinutes = std::clamp(file.value("today/minutes", read.planMinutes).toInt(), 5, 20);
    read.weeklyGoal = std::clamp(file.value("today/weeklyGoal", read.weeklyGoal).toInt(), 1, 7);
    read.plan = file.value("today/plan").toString();
    read.language = file.value("look/language").toString();
    for (const Color color : bothColors) {
        if (const auto player = parsePlayer(file.value(playerKeys[color]).toString().toStdString())) {
            read.setup.players[color] = *player;
        }
    }
    read.setup.timeControl = TimeControl::parse(file.value("game/clock").toString().toStdString());
    read.setup.opening = readMoveList(file.value("game/opening").toString().toStdString());
    read.setup.followsRepertoire = file.value("game/repertoire").toBool();
    if (file.contains("game/current")) {
        read.currentGame = file.value("game/current").toString();
    }
    read.analysisEngine = file.value("play/analysisEngine").toString();
    read.reviewEngine = file.value("play/reviewEngine").toString();
    read.lineCount = std::clamp(file.value("look/lines", read.lineCount).toInt(), 0, mostLiveLines);
    readChoice(file, "look/linesInReview", switchCodes, read.linesInReview);
    read.analysisFile = file.value("place/analysis").toString();
    read.reviewedSides = file.value("place/reviewedSides").toString().split(' ', Qt::SkipEmptyParts);
    read.syzygyFolder = file.value("endings/syzygy").toString();
    read.windowGeometry = file.value("look/window").toByteArray();

    read.lastPage = file.value("place/page").toString();
    read.lastExercise = file.value("place/exercise").toString();
    read.lessonFile = file.value("place/lessonFile").toString();
    read.engines = readEngines(file);
    return read;
}

void writePreferences(QSettings& file, const Preferences& preferences) {
    file.setValue("play/info", infoCodes[indexOf(preferences.info)]);
    file.setValue("play/coach", coachCodes[indexOf(preferences.coach)]);
    file.setValue("play/blunderPause", blunderPauseCodes[indexOf(preferences.blunderPause)]);
    file.setValue("play/coachesTwoPeople", preferences.coachesTwoPeople);
    file.setValue("play/safety", preferences.safety);
    file.setValue("play/sound", preferences.sound);
    file.setValue("play/computerResigns", preferences.computerResigns);
    file.setValue("look/coordinates", preferences.coordinates);
    file.setValue("look/theme", lookCodes[indexOf(preferences.appearance.look)]);
    file.setValue("look/board", boardCodes[indexOf(preferences.appearance.board)]);
    file.setValue("look/pieces", pieceSetCodes[indexOf(preferences.appearance.pieces)]);
    file.setValue("look/textSize", textSizeCodes[indexOf(preferences.appearance.textSize)]);
    file.setValue("look/reducedMotion", preferences.appearance.reducedMotion);
    file.setValue("look/pieceNames", pieceNameCodes[indexOf(preferences.pieceNames)]);
    file.setValue("look/plain", preferences.appearance.isPlain);
    file.setValue("look/readsAloud", preferences.readsAloud);
    file.setValue("learn/extraTime", preferences.extraTime);
    file.setValue("puzzles/level", puzzleLevelCodes[indexOf(preferences.puzzleLevel)]);
    file.setValue("place/moreIsOpen", preferences.moreIsOpen);
    file.setValue("today/minutes", preferences.planMinutes);
    file.setValue("today/weeklyGoal", preferences.weeklyGoal);
    file.setValue("today/plan", preferences.plan);
    file.setValue("look/language", preferences.language);
    for (const Color color : bothColors) {
        file.setValue(playerKeys[color], QString::fromStdString(textOf(preferences.setup.players[color])));
    }
    const auto& timeControl = preferences.setup.timeControl;
    file.setValue("game/clock", timeControl ? QString::fromStdString(timeControl->text()) : "-");
    file.setValue("game/opening", QString::fromStdString(toUciList(preferences.setup.opening)));
    file.setValue("game/repertoire", preferences.setup.followsRepertoire);
    if (preferences.currentGame) {
        file.setValue("game/current", *preferences.currentGame);
    }
    file.setValue("play/analysisEngine", preferences.analysisEngine);
    file.setValue("play/reviewEngine", preferences.reviewEngine);
    file.setValue("look/lines", preferences.lineCount);
    file.setValue("look/linesInReview", preferences.linesInReview);
    file.setValue("place/analysis", preferences.analysisFile);
    file.setValue("place/reviewedSides", preferences.reviewedSides.join(' '));
    file.setValue("endings/syzygy", preferences.syzygyFolder);
    file.setValue("look/window", preferences.windowGeometry);

    file.setValue("place/page", preferences.lastPage);
    file.setValue("place/exercise", preferences.lastExercise);
    file.setValue("place/lessonFile", preferences.lessonFile);
    writeEngines(file, preferences.engines);
}

} // namespace

Settings::Settings(QString file) : file_(std::move(file)) {
    load();
}

bool Settings::load() {
    const SettingsCheck check = checkSettingsFile(file_);
    problem_ = check.problem;
    mayWrite_ = check.mayWrite;
    saveError_.clear();
    QSettings stored(file_, QSettings::IniFormat);
    preferences_ = readPreferences(stored);
    return !stored.allKeys().isEmpty();
}

void Settings::save() {
    const auto write = [this](QSettings& file) { writePreferences(file, preferences_); };
    const Stored saved = mayWrite_ ? writeSettingsFile(file_, write) : Stored();
    saveError_ = saved ? QString() : saved.error();
}

void Settings::ensureSaved() {
    if (!saveError_.isEmpty() || (preferences_ != Preferences() && !QFile::exists(file_))) {
        save();
    }
}

void Settings::useFile(QString file) {
    const Preferences before = preferences_;
    file_ = std::move(file);
    const bool isNew = !load();
    preferences_.engines = before.engines;
    preferences_.syzygyFolder = before.syzygyFolder;
    preferences_.windowGeometry = before.windowGeometry;
    if (isNew) {
        preferences_.sound = before.sound;
        preferences_.appearance = before.appearance;
        preferences_.language = before.language;
    }
    save();
    emit changed();
}

void Settings::change(const std::function<void(Preferences&)>& edit) {
    const Preferences before = preferences_;
    edit(preferences_);
    if (preferences_ == before) {
        return;
    }
    save();
    emit changed();
}

} // namespace classmate
