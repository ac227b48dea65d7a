#pragma once

#include "core/storage/schema.h"

#include <QTemporaryDir>

#include <optional>

namespace classmate {

/// Makes the data folder's SQLite file ready for use, or else a temporary one in its place.
class DatabaseFile {
public:
    explicit DatabaseFile(const QString& dataFolder, std::span<const Migration> schema = migrations());

    /// For a `Database`.
    [[nodiscard]] const QString& path() const { return path_; }
    /// What the person should be told, in whole sentences. Empty if all is well.
    [[nodiscard]] const QString& problem() const { return problem_; }

private:
    QString path_;
    QString problem_;
    std::optional<QTemporaryDir> spareFolder_;
};

} // namespace classmate
