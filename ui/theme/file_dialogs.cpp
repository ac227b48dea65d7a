#include "ui/theme/file_dialogs.h"

#include "core/files/file_names.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QStandardPaths>

namespace classmate {
namespace {

QFileDialog* makeFileDialog(QWidget& parent, const std::function<void(const QString&)>& use) {
    auto* dialog = new QFileDialog(&parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QFileDialog::filesSelected, &parent, [use](const QStringList& paths) {
        for (const QString& path : paths) {
            use(path);
        }
    });
    return dialog;
}

QFileDialog* makeFileDialog(QWidget& parent, const FileKind& kind,
                            const std::function<void(const QString&)>& use) {
    QFileDialog* dialog = makeFileDialog(parent, use);
    dialog->setNameFilters({kind.name + " (*." + kind.suffixes.join(" *.") + ')',
                            QCoreApplication::translate("Words", "All files") + " (*)"});
    if (const QDir documents(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation));
        documents.exists()) {
        dialog->setDirectory(documents);
    } else {
        dialog->setDirectory(QDir::home());
    }
    return dialog;
}

} // namespace

void askWhereToSave(QWidget& parent, const QString& suggestedName, const FileKind& kind,
                    const std::function<void(const QString&)>& use) {
    QFileDialog* dialog = makeFileDialog(parent, kind, use);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(kind.suffixes.front());
    dialog->selectFile(fileStemFor(suggestedName) + '.' + kind.suffixes.front());
    dialog->open();
}

void askWhatToOpen(QWidget& parent, const FileKind& kind, const std::function<void(const QString&)>& use) {
    QFileDialog* dialog = makeFileDialog(parent, kind, use);
    dialog->setFileMode(QFileDialog::ExistingFiles);
    dialog->open();
}

void askForProgram(QWidget& parent, const QString& title, const std::function<void(const QString&)>& use) {
    QFileDialog* dialog = makeFileDialog(parent, use);
    dialog->setWindowTitle(title);
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->open();
}

void askForFolder(QWidget& parent, const QString& title, const std::function<void(const QString&)>& use) {
    QFileDialog* dialog = makeFileDialog(parent, use);
    dialog->setWindowTitle(title);
    dialog->setFileMode(QFileDialog::Directory);
    dialog->open();
}

} // namespace classmate
