#pragma once

#include <QVariantList>

#include <tl/expected.hpp>

#include <memory>

namespace classmate {

/// Success, or the cause of failure.
using Stored = tl::expected<void, QString>;

/// A connection to the SQLite file, for the thread that made it. Each job makes its own.
class Database {
public:
    using Row = QVariantList;
    using Rows = tl::expected<std::vector<Row>, QString>;

    /// If the file cannot be opened, each statement says why.
    explicit Database(const QString& path);
    Q_DISABLE_COPY_MOVE(Database)
    ~Database();

    [[nodiscard]] const QString& path() const { return path_; }

    /// One statement, with a value for each "?". Users' text is only ever passed as a value.
    Rows select(const QString& sql, const QVariantList& values = {});
    Stored run(const QString& sql, const QVariantList& values = {});

    /// All of `changes` or none. Other writers wait meanwhile, so long work goes in many short transactions.
    Stored transact(const std::function<Stored()>& changes);

    /// Whether a statement has failed because the file is not a sound database.
    [[nodiscard]] bool isDamaged() const { return isDamaged_; }

private:
    struct Connection;

    QString path_;
    std::unique_ptr<Connection> connection_;
    bool isDamaged_ = false;
};

} // namespace classmate
