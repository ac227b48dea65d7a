#include "ui/pages/roster/newcomers_card.h"

#include "core/activities/roster/roster_activity.h"
#include "ui/access/live_text.h"
#include "ui/pages/layouts.h"
#include "ui/theme/controls.h"
#include "ui/theme/file_dialogs.h"

#include <QListWidget>
#include <QPlainTextEdit>

namespace classmate {

NewcomersCard::NewcomersCard(RosterActivity& roster)
    : roster_(roster), text_(new QPlainTextEdit), message_(makeParagraph("note")), preview_(new QListWidget),
      add_(makeWrappingButton("enrol", "primary")) {
    setRole(*this, "card");
    setFocusProxy(text_);
    text_->setObjectName("rosterText");
    text_->setAccessibleName(tr("Type or paste the names, one on each line."));
    text_->setPlaceholderText(text_->accessibleName());
    text_->setTabChangesFocus(true);
    text_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    whenScaled(*text_, [this](Scale scale) { text_->setMinimumHeight(scale.text(52)); });
    message_->setObjectName("rosterMessage");
    makeLive(*message_);
    preview_->setObjectName("rosterPreview");
    preview_->setAccessibleName(tr("Who will be added"));
    preview_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    preview_->setWordWrap(true);
    preview_->setResizeMode(QListView::Adjust);
    preview_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    setRole(*preview_, "rows");
    QPushButton* open = makeButton("openRoster", tr("Open a file…"), "link");
    auto* heading = new WrappingRow;
    heading->addWidget(makeLabel("title", tr("Add learners")), 1);
    heading->addWidget(open);
    setLayout(
        lineUp<QVBoxLayout>({{heading}, {text_, 2}, {message_}, {makeReadings()}, {preview_, 3}, {add_}}, 8));
    layout()->setContentsMargins(15, 12, 15, 12);

    onClick(open, [this] {
        askWhatToOpen(*this, {tr("Lists of names"), {"csv", "tsv", "txt"}},
                      [this](const QString& path) { openFile(path); });
    });
    onClick(add_, [this] {
        if (roster_.enrol()) {
            clearText();
            text_->setFocus();
        }
    });
    connect(text_, &QPlainTextEdit::textChanged, this, [this] { roster_.previewText(text_->toPlainText()); });
    connect(preview_, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        roster_.setNew(preview_->row(item), item->checkState() == Qt::Checked);
    });
    connect(&roster_, &RosterActivity::changed, this, &NewcomersCard::refresh);
    refresh();
}

QLayout* NewcomersCard::makeReadings() {
    constexpr std::size_t mostReadings = 4;
    auto* row = new WrappingRow;
    row->setSpacing(6);
    for (std::size_t place = 0; place < mostReadings; ++place) {
        QPushButton* button =
            readings_.emplace_back(makeButton(qPrintable(QString("reading%1").arg(place)), {}));
        onClick(button, [this, place] {
            roster_.chooseReading(place);
            preview_->setFocus();
        });
        row->addWidget(button, 1);
    }
    return row;
}

void NewcomersCard::openFile(const QString& path) {
    clearText();
    roster_.previewFile(path);
}

void NewcomersCard::clearText() {
    const QSignalBlocker notTyped(text_);
    text_->clear();
}

void NewcomersCard::refresh() {
    constexpr int widestReading = 200;
    const RosterActivity::Message& message = roster_.message();
    setRole(*message_, message.isError ? "error" : "note");
    message_->setText(message.text);
    message_->setVisible(!message.text.isEmpty());
    for (std::size_t place = 0; place < readings_.size(); ++place) {
        const QString name =
            place < roster_.readings().size() ? roster_.readings()[place].value(0) : QString();
        const QString shortened =
            fontMetrics().elidedText(name, Qt::ElideRight, Scale::of(*this).text(widestReading));
        readings_[place]->setText(QString(shortened).replace('&', "&&"));
        readings_[place]->setVisible(!name.isEmpty());
    }
    refreshPreview();
    add_->setText(roster_.newcomers() > 0 ? tr("Add %n learner(s)", nullptr, roster_.newcomers())
                                          : tr("Add"));
    add_->setEnabled(roster_.newcomers() > 0);
}

/// The rows stay, so that a tick leaves the list where it is.
void NewcomersCard::refreshPreview() {
    const QSignalBlocker notTicked(preview_);
    const std::vector<Applicant>& applicants = roster_.preview();
    while (preview_->count() > std::ssize(applicants)) {
        delete preview_->takeItem(preview_->count() - 1);
    }
    for (int row = 0; row < std::ssize(applicants); ++row) {
        QListWidgetItem* item = row < preview_->count() ? preview_->item(row) : new QListWidgetItem(preview_);
        item->setText(applicants[row].name);
        item->setCheckState(applicants[row].isNew ? Qt::Checked : Qt::Unchecked);
    }
    preview_->setVisible(!applicants.empty());
}

} // namespace classmate
