#include "core/homework/envelope.h"

#include "core/formats/text_source.h"
#include "core/progress/profiles.h"
#include "core/text/printable.h"
#include "core/text/words.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QJsonDocument>

namespace classmate {

namespace {

QString sealOf(QByteArray text) {
    text.removeIf([](char each) { return each == ' ' || each == '\t' || each == '\n' || each == '\r'; });
    return checksumOf(text);
}

tl::unexpected<QString> tooLarge() {
    return tl::make_unexpected(Words::tr("it is larger than %1 MB").arg(largestEnvelope / 1'000'000));
}

} // namespace

QString checksumOf(const QByteArray& bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex().left(16);
}

QByteArray sealed(QLatin1StringView format, QJsonObject content) {
    // A result is mostly numbers, and would be three times as large with a line for each.
    const auto layout = format == resultFormat ? QJsonDocument::Compact : QJsonDocument::Indented;
    content["format"] = format;
    content["version"] = envelopeVersion;
    content["checksum"] = "";
    content["checksum"] = sealOf(QJsonDocument(content).toJson(layout));
    return QJsonDocument(content).toJson(layout);
}

Checked<QJsonObject> unsealed(QLatin1StringView format, QIODevice& device) {
    QByteArray text = QByteArrayView(TextSource(device).ahead(largestEnvelope + 1)).toByteArray();
    if (text.size() > largestEnvelope) {
        return tooLarge();
    }
    if (text.isEmpty()) {
        return tl::make_unexpected(Words::tr("it is empty or damaged"));
    }
    QJsonParseError error;
    QJsonObject content = QJsonDocument::fromJson(text, &error).object();
    if (error.error == QJsonParseError::NoError && content.value("format") != format) {
        return tl::make_unexpected(Words::tr("it is another kind of file"));
    }
    if (content.value("version").toDouble() > envelopeVersion) {
        return tl::make_unexpected(Words::tr("it comes from a newer Classmate"));
    }
    const QByteArray stated = content.value("checksum").toString().toLatin1();
    const qsizetype place = text.indexOf(stated);
    if (stated.isEmpty() || place < 0 || QString(stated) != sealOf(text.remove(place, stated.size()))) {
        return tl::make_unexpected(Words::tr("it is damaged, or has been changed"));
    }
    return content;
}

Checked<QJsonObject> unsealed(QLatin1StringView format, const QString& path) {
    // To open a pipe would wait for ever.
    if (!QFileInfo(path).isFile()) {
        return tl::make_unexpected(Words::tr("there is no such file"));
    }
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        return tl::make_unexpected(file.errorString());
    }
    return file.size() > largestEnvelope ? tooLarge() : unsealed(format, file);
}

QString CheckedFields::line(const QJsonObject& object, const char* key, qsizetype longest) {
    const QString text = printableLine(object[key].toString());
    return demand(!text.isEmpty() && text.size() <= longest, key) ? text : QString();
}

QString CheckedFields::id(const QJsonObject& object, const char* key) {
    const QString text = object[key].toString();
    return demand(isProfileId(text), key) ? text : QString();
}

int CheckedFields::number(const QJsonObject& object, const char* key, int least, int most) {
    const int value = object[key].toInt(least - 1);
    return demand(value >= least && value <= most, key) ? value : least;
}

QJsonArray CheckedFields::list(const QJsonObject& object, const char* key, qsizetype least, qsizetype most) {
    const QJsonArray values = object[key].toArray();
    if (values.size() > most && cause_.isEmpty()) {
        cause_ = Words::tr("“%1” has more than %L2 entries").arg(key).arg(most);
    }
    const bool fits = object[key].isArray() && values.size() >= least && values.size() <= most;
    return demand(fits, key) ? values : QJsonArray();
}

bool CheckedFields::demand(bool isRight, const char* key) {
    if (!isRight && cause_.isEmpty()) {
        cause_ = Words::tr("“%1” is missing or wrong").arg(key);
    }
    return isRight;
}

} // namespace classmate
