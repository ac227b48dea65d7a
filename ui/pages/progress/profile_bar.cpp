#include "ui/pages/progress/profile_bar.h"

#include "core/text/words.h"
#include "ui/access/live_text.h"
#include "ui/theme/controls.h"
#include "ui/theme/file_dialogs.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QKeyEvent>
#include <QLineEdit>

namespace classmate {

namespace {

QString questionAbout(const QStringList& backups) {
    if (backups.size() > 1) {
        return ProfileBar::tr("Restore these %n backup(s)?", nullptr, static_cast<int>(backups.size()));
    }
    return ProfileBar::tr("Restore the backup “%1”?")
        .arg(excerptOf(QFileInfo(backups.value(0)).completeBaseName().toStdString()));
}

} // namespace

ProfileBar::ProfileBar(Profiles& profiles, ProfileKeeper& keeper)
    : profiles_(profiles), keeper_(keeper), who_(makeComboBox("profile")), prompt_(makeLabel("name")),
      name_(new QLineEdit), confirm_(makeButton("confirmProfile", {}, "primary")),
      remove_(makeButton("removeProfile", tr("Remove"), "link")), message_(makeParagraph("status")),
      questionCard_(makeQuestion()) {
    who_->setAccessibleName(tr("Who is learning"));
    whenScaled(*who_, [this](Scale scale) { who_->setFixedWidth(scale.text(220)); });
    message_->setObjectName("profileMessage");
    makeLive(*message_);
    auto* heading = new QHBoxLayout;
    heading->setSpacing(10);
    heading->addWidget(makeLabel("pageTitle", tr("Progress")), 1);
    heading->addWidget(makeLabel("caption", who_->accessibleName()));
    heading->addWidget(who_);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(6);
    layout->addLayout(heading);
    layout->addLayout(makeLinks());
    layout->addWidget(questionCard_);
    layout->addWidget(message_);

    connect(who_, &QComboBox::activated, this,
            [this] { profiles_.switchTo(who_->currentData().toString()); });
    connect(&profiles_, &Profiles::changed, this, &ProfileBar::refresh);
    connect(&profiles_, &Profiles::switched, this, [this] { ask(Question::none); });
    connect(&keeper_, &ProfileKeeper::reported, this, &ProfileBar::say);
    // Queued, because the window gives the keyboard to the page as it turns to it.
    connect(&keeper_, &ProfileKeeper::offered, this, &ProfileBar::askAboutBackups, Qt::QueuedConnection);
    refresh();
    ask(Question::none);
}

QLayout* ProfileBar::makeLinks() {
    auto* links = new WrappingRow;
    links->setSpacing(20);
    links->addStretch();
    const auto add = [links](QPushButton* link, const std::function<void()>& action) {
        onClick(link, action);
        links->addWidget(link);
    };
    const FileKind backups{tr("Classmate profiles"), {backupSuffix.sliced(1)}};
    add(makeButton("addProfile", tr("Add a learner"), "link"), [this] { ask(Question::newName); });
    add(makeButton("renameProfile", tr("Rename"), "link"), [this] { ask(Question::otherName); });
    add(remove_, [this] { ask(Question::removal); });
    add(makeButton("backUpProfile", tr("Back up…"), "link"), [this, backups] {
        askWhereToSave(*this, profiles_.current().name, backups,
                       [this](const QString& path) { keeper_.backUp(path); });
    });
    add(makeButton("restoreProfile", tr("Restore…"), "link"), [this, backups] {
        askWhatToOpen(*this, backups, [this](const QString& path) { keeper_.restore(path); });
    });
    return links;
}

QWidget* ProfileBar::makeQuestion() {
    name_->setObjectName("profileName");
    name_->setMaxLength(Profiles::longestName);
    QPushButton* cancel = makeButton("cancelProfile", tr("Cancel"));
    onClick(confirm_, [this] { confirm(); });
    onClick(cancel, [this] { ask(Question::none); });
    connect(name_, &QLineEdit::returnPressed, this, &ProfileBar::confirm);
    QFrame* card = makeCard();
    auto* layout = new WrappingRow(card);
    layout->setContentsMargins(18, 12, 12, 12);
    layout->setSpacing(10);
    layout->addWidget(prompt_, 1);
    layout->addWidget(name_, 1);
    layout->addWidget(confirm_);
    layout->addWidget(cancel);
    return card;
}

void ProfileBar::refresh() {
    // Every move that is practised comes here too, and a class makes a long list.
    if (const std::vector<Profile> all = profiles_.all(); all != listed_) {
        listed_ = all;
        who_->clear();
        for (const Profile& profile : listed_) {
            who_->addItem(profile.name, profile.id);
        }
    }
    const QString current = profiles_.record().profile();
    who_->setCurrentIndex(
        static_cast<int>(std::ranges::find(listed_, current, &Profile::id) - listed_.begin()));
    remove_->setVisible(!current.isEmpty());
}

void ProfileBar::ask(Question question) {
    question_ = question;
    if (question != Question::restoring) {
        backups_.clear();
    }
    say({}, false);
    const QString name = profiles_.current().name;
    const auto word = [this](const QString& prompt, const QString& answer) {
        prompt_->setText(prompt);
        confirm_->setText(answer);
    };
    switch (question) {
    case Question::newName: word(tr("What is the new learner called?"), tr("Add")); break;
    case Question::otherName: word(tr("What should the name be?"), tr("Rename")); break;
    case Question::removal: word(tr("Remove “%1”? A backup is kept.").arg(name), tr("Remove")); break;
    case Question::restoring: word(questionAbout(backups_), tr("Restore")); break;
    case Question::none: break;
    }
    questionCard_->setVisible(question != Question::none);
    name_->setVisible(question == Question::newName || question == Question::otherName);
    name_->setAccessibleName(prompt_->text());
    name_->setText(question == Question::otherName ? profiles_.current().givenName : QString());
    name_->selectAll();
    confirm_->setAccessibleDescription(prompt_->text());
    if (name_->isVisible()) {
        name_->setFocus();
    } else if (confirm_->isVisible()) {
        confirm_->setFocus();
    }
}

void ProfileBar::askAboutBackups() {
    if (const QStringList offered = keeper_.takeOffered(); !offered.isEmpty() && isVisible()) {
        backups_ << offered;
        backups_.removeDuplicates();
        ask(Question::restoring);
        scrollIntoView(*this);
    }
}

void ProfileBar::confirm() {
    const Question question = question_;
    if (question == Question::restoring) {
        const QStringList backups = backups_;
        ask(Question::none);
        for (const QString& path : backups) {
            keeper_.restore(path);
        }
        return;
    }
    if (question == Question::removal) {
        ask(Question::none);
        keeper_.remove();
        return;
    }
    const Stored stored =
        question == Question::newName ? profiles_.add(name_->text()) : profiles_.rename(name_->text());
    if (!stored) {
        say(stored.error(), true);
        return;
    }
    ask(Question::none);
    if (question == Question::newName) {
        emit added();
    }
}

void ProfileBar::say(const QString& message, bool isError) {
    setRole(*message_, isError ? "error" : "status");
    message_->setText(message);
    message_->setVisible(!message.isEmpty());
}

void ProfileBar::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        ask(Question::none);
    } else {
        QWidget::keyPressEvent(event);
    }
}

void ProfileBar::showEvent(QShowEvent* /*event*/) {
    // The program may have been started with a backup.
    QMetaObject::invokeMethod(this, &ProfileBar::askAboutBackups, Qt::QueuedConnection);
}

void ProfileBar::hideEvent(QHideEvent* event) {
    // Whoever comes to this page next has not opened those files.
    if (!event->spontaneous() && question_ == Question::restoring) {
        ask(Question::none);
    }
}

} // namespace classmate
