#pragma once

#include <QString>

#include <optional>

namespace classmate {

/// Tells a file that is open from another that has taken its name.
struct FileIdentity {
    std::uint64_t device = 0;
    std::uint64_t number = 0;

    bool operator==(const FileIdentity&) const = default;
};

/// Nothing if there is no such file.
std::optional<FileIdentity> identityOfFile(const QString& path);

} // namespace classmate
