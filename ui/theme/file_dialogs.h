#pragma once

#include <QWidget>

// The system's file dialogs. They do not block, and `use` is called only if a file was chosen.
namespace classmate {

struct FileKind {
    QString name;
    QStringList suffixes;
};

/// The suggested name may be anyone's text: what a file's name cannot hold is left out.
void askWhereToSave(QWidget& parent, const QString& suggestedName, const FileKind& kind,
                    const std::function<void(const QString&)>& use);

/// `use` is called for each file.
void askWhatToOpen(QWidget& parent, const FileKind& kind, const std::function<void(const QString&)>& use);

void askForProgram(QWidget& parent, const QString& title, const std::function<void(const QString&)>& use);

void askForFolder(QWidget& parent, const QString& title, const std::function<void(const QString&)>& use);

} // namespace classmate
