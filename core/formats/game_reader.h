#pragma once

#include "core/formats/format_reader.h"
#include "core/formats/text_source.h"

#include <memory>

namespace classmate {

/// Reads PGN, move logs or Prolog facts, which it tells apart by their content. It holds one game at a
/// time and never seeks, so a pipe or a file of any size will do.
class GameReader {
public:
    /// The device must be open, and outlive the reader.
    explicit GameReader(QIODevice& device) : text_(device) {}
    Q_DISABLE_COPY_MOVE(GameReader)
    ~GameReader() = default;

    /// Nothing at the end of the file. After a bad game comes the one that follows it. A file with no
    /// game in it gives one error.
    std::optional<tl::expected<Game, ReadError>> next();

private:
    TextSource text_;
    std::unique_ptr<FormatReader> format_;
    bool foundAny_ = false;
    bool ended_ = false;
};

} // namespace classmate
