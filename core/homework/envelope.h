#pragma once

#include <QIODevice>
#include <QJsonArray>
#include <QJsonObject>

#include <tl/expected.hpp>

// What the homework file and the result file share: JSON with a format, a version and a checksum.
namespace classmate {

inline constexpr QLatin1StringView homeworkFormat("classmate-homework");
inline constexpr QLatin1StringView resultFormat("classmate-result");
inline constexpr int envelopeVersion = 1;
inline constexpr qsizetype largestEnvelope = 2'000'000;

/// The format is also the suffix. Mail and browsers may add to a name, even after that.
inline bool isNamedAs(QLatin1StringView format, const QString& path) {
    return path.section('/', -1).contains('.' + format, Qt::CaseInsensitive);
}

/// A value, or the cause of its refusal, which goes inside a sentence.
template <typename Value>
using Checked = tl::expected<Value, QString>;

/// 16 hexadecimal digits.
QString checksumOf(const QByteArray& bytes);

QByteArray sealed(QLatin1StringView format, QJsonObject content);
/// Line ends, spaces and the encoding may have changed on the way, but nothing else.
Checked<QJsonObject> unsealed(QLatin1StringView format, QIODevice& device);
Checked<QJsonObject> unsealed(QLatin1StringView format, const QString& path);

/// Takes values out of JSON from outside. One that is missing or out of bounds gives a harmless value, and
/// the first of those is remembered, so a reader has to ask only once, at its end.
class CheckedFields {
public:
    /// One line with no control characters.
    QString line(const QJsonObject& object, const char* key, qsizetype longest);
    /// As a profile's.
    QString id(const QJsonObject& object, const char* key);
    int number(const QJsonObject& object, const char* key, int least, int most);
    QJsonArray list(const QJsonObject& object, const char* key, qsizetype least, qsizetype most);
    bool demand(bool isRight, const char* key);

    template <typename Value>
    [[nodiscard]] Checked<Value> give(Value value) const {
        return cause_.isEmpty() ? Checked<Value>(std::move(value)) : tl::make_unexpected(cause_);
    }

private:
    QString cause_;
};

} // namespace classmate
