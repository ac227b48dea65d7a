#include "core/storage/database.h"

#include <QScopeGuard>
#include <QSqlError>
#include <QSqlQuery>
#include <QSqlRecord>
#include <QUuid>

#include <map>

namespace classmate {
namespace {

bool meansDamage(const QSqlError& error) {
    constexpr int corrupt = 11;
    constexpr int notADatabase = 26;
    const int code = error.nativeErrorCode().toInt() % 256;
    return code == corrupt || code == notADatabase;
}

/// Qt would store a string that has never been set as NULL.
QVariant bindable(const QVariant& value) {
    return value.typeId() == QMetaType::QString && value.toString().isEmpty() ? QString("") : value;
}

} // namespace

struct Database::Connection {
    QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", QUuid::createUuid().toString());
    std::map<QString, QSqlQuery> statements;
};

Database::Database(const QString& path) : path_(path), connection_(std::make_unique<Connection>()) {
    connection_->database.setDatabaseName(path);
    if (connection_->database.open()) {
        run("PRAGMA foreign_keys = ON");
    }
}

Database::~Database() {
    const QString name = connection_->database.connectionName();
    connection_.reset();
    QSqlDatabase::removeDatabase(name);
}

Database::Rows Database::select(const QString& sql, const QVariantList& values) {
    const auto failure = [this](const QSqlError& error) {
        isDamaged_ = isDamaged_ || meansDamage(error);
        return tl::make_unexpected(error.databaseText().isEmpty() ? error.text() : error.databaseText());
    };
    if (!connection_->database.isOpen()) {
        return failure(connection_->database.lastError());
    }
    const auto [entry, isNew] = connection_->statements.try_emplace(sql, connection_->database);
    QSqlQuery& query = entry->second;
    if (isNew) {
        query.setForwardOnly(true);
        if (!query.prepare(sql)) {
            const QSqlError error = query.lastError();
            connection_->statements.erase(entry);
            return failure(error);
        }
    }
    const auto release = qScopeGuard([&query] { query.finish(); });
    for (int place = 0; place < values.size(); ++place) {
        query.bindValue(place, bindable(values[place]));
    }
    if (!query.exec()) {
        return failure(query.lastError());
    }
    std::vector<Row> rows;
    for (const int columns = query.record().count(); columns > 0 && query.next();) {
        Row& row = rows.emplace_back();
        row.reserve(columns);
        for (int column = 0; column < columns; ++column) {
            row.append(query.value(column));
        }
    }
    if (query.lastError().isValid()) {
        return failure(query.lastError());
    }
    return rows;
}

Stored Database::run(const QString& sql, const QVariantList& values) {
    return select(sql, values).map([](const std::vector<Row>& /*rows*/) {});
}

Stored Database::transact(const std::function<Stored()>& changes) {
    if (auto begun = run("BEGIN IMMEDIATE"); !begun) {
        return begun;
    }
    auto outcome = changes().and_then([this] { return run("COMMIT"); });
    if (!outcome) {
        run("ROLLBACK");
    }
    return outcome;
}

} // namespace classmate
