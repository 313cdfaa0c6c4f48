#include "ui/friends/relay_choice.h"

#include "net/relays/relays.h"
#include "record/text.h"
#include "ui/kit/widgets/boxes.h"
#include "ui/kit/widgets/widgets.h"

#include <QCoreApplication>
#include <QPlainTextEdit>
#include <QRegularExpression>

namespace gridfire::ui::friends {
namespace {

constexpr kit::ListSetting kOwnRelaysSetting{"network/relays"};
constexpr kit::ListSetting kOtherRelaysSetting{"network/otherRelays"};

struct RelayWords {
    Q_DECLARE_TR_FUNCTIONS(gridfire::ui::friends::RelayDialog)
};

QStringList usualRelays()
{
    return {"wss://relay.damus.io", "wss://nos.lol", "wss://relay.primal.net", "wss://offchain.pub"};
}

QStringList relaysIn(const kit::Preferences& preferences, const kit::ListSetting& setting)
{
    QStringList urls;
    for (const QString& text : preferences.get(setting)) {
        if (const auto url = net::parseRelay(text))
            urls << *url;
    }
    return urls;
}

QDialogButtonBox* explainRelays(QDialog& dialog)
{
    dialog.setObjectName("relays");
    dialog.setMinimumWidth(28 * dialog.fontMetrics().height());
    QLabel* explanation = kit::makeLabel(RelayWords::tr(
        "Relays are free servers, run by strangers, that keep each turn until your friend fetches it. They "
        "see your network address and the time and size of each turn, but no name, rule or move."));
    dialog.setAccessibleDescription(explanation->text());
    dialog.setLayout(kit::makeColumn({explanation}, {.spacing = 10}));
    dialog.layout()->setSizeConstraint(QLayout::SetMinimumSize);
    return kit::setUpDialog(dialog, RelayWords::tr("Relays"), QDialogButtonBox::Cancel);
}

void askForConsent(QWidget* parent, const QStringList& urls, const std::function<void(bool)>& answered)
{
    auto* dialog = new QDialog(parent);
    QDialogButtonBox* buttons = explainRelays(*dialog);
    const QString question = RelayWords::tr("Let turns travel by themselves, through these relays?");
    dialog->setAccessibleDescription(
        QStringList{dialog->accessibleDescription(), question, urls.join(", ")}.join(' '));
    dialog->layout()->addWidget(kit::makeLabel(question));
    dialog->layout()->addWidget(
        kit::makeCopyableText(urls.join('\n'), dialog->windowTitle(), static_cast<int>(urls.size())));
    dialog->layout()->addWidget(buttons);
    QPushButton* yes = buttons->addButton(RelayWords::tr("Use relays"), QDialogButtonBox::AcceptRole);
    buttons->addButton(RelayWords::tr("Paste turns instead"), QDialogButtonBox::AcceptRole);
    QPushButton* cancel = buttons->button(QDialogButtonBox::Cancel);
    cancel->setDefault(true); // One Enter too many must not agree to anything.
    cancel->setFocus();
    QObject::connect(buttons, &QDialogButtonBox::clicked, parent, [=](QAbstractButton* button) {
        if (buttons->buttonRole(button) == QDialogButtonBox::AcceptRole)
            answered(button == yes);
    });
    dialog->open();
}

/// Edits the relays of one's own invitations, and the others that have been agreed to.
class RelayDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(gridfire::ui::friends::RelayDialog)

public:
    RelayDialog(kit::Preferences& preferences, QWidget* parent) : QDialog(parent), preferences_(preferences)
    {
        QDialogButtonBox* buttons = explainRelays(*this);
        own_ = addList(tr("&Your invitations use these, one to a line:"),
                       relaysIn(preferences, kOwnRelaysSetting));
        if (const QStringList others = relaysIn(preferences, kOtherRelaysSetting); !others.isEmpty())
            others_ = addList(tr("You have &also agreed to these:"), others);
        complaint_->setText(tr("Gridfire contacts no relay that is not listed here."));
        layout()->addWidget(complaint_);
        layout()->addWidget(buttons);
        buttons->addButton(QDialogButtonBox::Ok);
        kit::onClick(buttons->addButton(QDialogButtonBox::RestoreDefaults), this,
                     [this] { own_->setPlainText(usualRelays().join('\n')); });
    }

    void accept() override
    {
        const auto own = read(*own_, net::kMaxRelays);
        const auto others =
            own && others_ != nullptr ? read(*others_, std::numeric_limits<int>::max()) : QStringList();
        if (!own || !others)
            return;
        preferences_.set(kOwnRelaysSetting, *own);
        preferences_.set(kOtherRelaysSetting, *others);
        QDialog::accept();
    }

private:
    QPlainTextEdit* addList(const QString& title, const QStringList& urls)
    {
        QPlainTextEdit* list = kit::makeCopyableText(urls.join('\n'), QString(title).remove('&'), 4);
        list->setReadOnly(false);
        QLabel* label = kit::makeLabel(title);
        label->setBuddy(list);
        layout()->addWidget(label);
        layout()->addWidget(list);
        return list;
    }

    std::optional<QStringList> read(QPlainTextEdit& list, qsizetype most)
    {
        QStringList urls;
        for (const QString& text :
             list.toPlainText().split(QRegularExpression("[\\s,]"), Qt::SkipEmptyParts)) {
            const auto url = net::parseRelay(text);
            if (url && !urls.contains(*url))
                urls << *url;
            if (url && urls.size() <= most)
                continue;
            complaint_->setText(url ? tr("An invitation can name at most %1 relays.").arg(most)
                                    : tr("“%1” is not a relay's address. One looks like %2")
                                          .arg(storage::excerpt(text), "wss://relay.example"));
            list.setAccessibleDescription(complaint_->text());
            list.setFocus();
            return std::nullopt;
        }
        return urls;
    }

    kit::Preferences& preferences_;
    QPlainTextEdit* own_;
    QPlainTextEdit* others_ = nullptr;
    QLabel* complaint_ = kit::makeLabel({});
};

} // namespace

QStringList agreedRelays(const kit::Preferences& preferences)
{
    return relaysIn(preferences, kOwnRelaysSetting) + relaysIn(preferences, kOtherRelaysSetting);
}

void agreeToRelays(kit::Preferences& preferences, const QStringList& urls)
{
    QStringList others = relaysIn(preferences, kOtherRelaysSetting);
    for (const QString& url : urls) {
        if (!agreedRelays(preferences).contains(url))
            others << url;
    }
    if (!others.isEmpty())
        preferences.set(kOtherRelaysSetting, others);
}

void chooseOwnRelays(QWidget* parent, kit::Preferences& preferences, std::function<void(QStringList)> then)
{
    if (!preferences.get(kUseRelaysSetting))
        return then({});
    if (const QStringList own = relaysIn(preferences, kOwnRelaysSetting); !own.isEmpty())
        return then(own.mid(0, net::kMaxRelays));
    askForConsent(parent, usualRelays(), [&preferences, then = std::move(then)](bool agreed) {
        const QStringList urls = agreed ? usualRelays() : QStringList();
        preferences.set(kUseRelaysSetting, agreed);
        preferences.set(kOwnRelaysSetting, urls);
        then(urls);
    });
}

void askAboutFriendsRelays(QWidget* parent, kit::Preferences& preferences, QStringList urls,
                           std::function<void()> then)
{
    urls.removeIf([known = agreedRelays(preferences)](const QString& url) {
        return known.contains(url) || !net::mayPropose(url);
    });
    if (urls.isEmpty())
        return then();
    askForConsent(parent, urls, [&preferences, urls, then = std::move(then)](bool agreed) {
        if (agreed)
            agreeToRelays(preferences, urls);
        then();
    });
}

void editRelays(QWidget* parent, kit::Preferences& preferences)
{
    (new RelayDialog(preferences, parent))->open();
}

} // namespace gridfire::ui::friends
