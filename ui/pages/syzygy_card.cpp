#include "ui/pages/syzygy_card.h"

#include "core/files/ending_files.h"
#include "ui/access/live_text.h"
#include "ui/theme/controls.h"
#include "ui/theme/file_dialogs.h"

#include <QBoxLayout>
#include <QDir>

namespace classmate {

SyzygyCard::SyzygyCard(Settings& settings) : settings_(settings), message_(makeParagraph("note")) {
    setRole(*this, "card");
    folder_->setObjectName("syzygyFolder");
    folder_->setPlaceholderText(tr("A folder of Syzygy files"));
    folder_->setAccessibleName(folder_->placeholderText());
    folder_->setText(settings.get().syzygyFolder);
    message_->setObjectName("syzygyMessage");
    makeLive(*message_);
    QPushButton* browse = makeButton("browseSyzygy", tr("Browse…"));
    browse->setAccessibleDescription(folder_->placeholderText());

    auto* row = new QHBoxLayout;
    row->addWidget(folder_, 1);
    row->addWidget(browse);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(20, 18, 20, 18);
    layout->addWidget(makeLabel("name", tr("Perfect endings")));
    layout->addWidget(
        makeParagraph("note", tr("Classmate knows every ending of up to four pieces by itself. If you have "
                                 "Syzygy files for more pieces, it can use them too.")));
    layout->addLayout(row);
    layout->addWidget(message_);
    use();

    connect(folder_, &QLineEdit::editingFinished, this, &SyzygyCard::use);
    onClick(browse, [this] {
        askForFolder(*this, folder_->placeholderText(), [this](const QString& folder) {
            folder_->setText(QDir::toNativeSeparators(folder));
            use();
        });
    });
}

void SyzygyCard::use() {
    const QString folder = folder_->text().trimmed();
    const auto men = useSyzygyFiles(folder);
    if (men) {
        settings_.set(&Preferences::syzygyFolder, folder);
    }
    setRole(*message_, men ? "note" : "error");
    message_->setText(men ? tr("The files are in use, for endings of up to %n piece(s).", nullptr, *men)
                          : men.error());
    message_->setVisible(!folder.isEmpty());
}

} // namespace classmate
