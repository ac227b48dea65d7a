#pragma once

#include "core/formats/limits.h"
#include "core/formats/read_error.h"

#include <QIODevice>
#include <QStringDecoder>

#include <optional>
#include <string>

namespace classmate {

/// A window that slides over a file, and shows it as UTF-8 with "\n" for line ends however it was saved.
class TextSource {
public:
    explicit TextSource(QIODevice& device) : device_(device) {}

    /// At least that many bytes, unless the text ends first. It is valid until the next look ahead.
    std::string_view ahead(std::size_t bytes) {
        while (window_.size() - offset_ < bytes && !drained_) {
            readChunk();
        }
        const std::string_view rest = std::string_view(window_).substr(offset_);
        endReached_ = rest.empty();
        return rest;
    }

    /// The rest of the line without its end, cut short at `bytes`.
    std::string_view restOfLine(std::size_t bytes);
    bool atEnd() { return ahead(1).empty() || isRecordTooLong(); }

    /// Passes bytes that have been looked at.
    void skip(std::size_t bytes) {
        for (const std::size_t end = offset_ + bytes; offset_ < end; ++offset_) {
            line_ += window_[offset_] == '\n' ? 1 : 0;
        }
    }

    /// Goes to the end of the line, however far that is.
    void skipRestOfLine();
    /// Goes to the start of the next line.
    void skipLine();

    /// The text ends where a record passes its limits, so no reader can be kept busy for long.
    void beginRecord();

    [[nodiscard]] std::size_t line() const { return line_; }
    /// How many bytes have been passed.
    [[nodiscard]] std::size_t position() const { return windowStart_ + offset_; }

    /// Whether what has been looked at ends before the file does.
    [[nodiscard]] bool isCutShort() const { return fault_.has_value(); }
    /// Why the text ended before the file did, once a reader has come that far.
    [[nodiscard]] std::optional<ReadError> faultReached() const;

private:
    [[nodiscard]] bool isRecordTooLong() const {
        return position() - recordStart_ > limits::recordBytes || line_ - recordLine_ > limits::recordLines;
    }
    void readChunk();
    std::string readBytes();
    void fail(const QString& cause);

    QIODevice& device_;
    std::optional<QStringDecoder> wideDecoder_;
    /// The end of the last chunk, which may be part of a character or of a line end.
    std::string undecoded_;
    std::string window_;
    std::size_t windowStart_ = 0;
    std::size_t offset_ = 0;
    std::size_t line_ = 1;
    std::size_t recordStart_ = 0;
    std::size_t recordLine_ = 1;
    std::optional<QString> fault_;
    bool started_ = false;
    bool drained_ = false;
    bool endReached_ = false;
};

} // namespace classmate
