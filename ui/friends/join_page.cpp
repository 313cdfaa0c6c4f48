#include "net/nearby/nearby_games.h"
#include "ui/friends/meeting_page.h"
#include "ui/friends/network_words.h"
#include "ui/kit/widgets/boxes.h"
#include "ui/kit/widgets/widgets.h"
#include "ui/shell/game_module.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QListWidget>

namespace gridfire::ui::friends {
namespace {

/// One field, for whatever a friend has sent or reads out, over the games that are nearby.
class JoinPage : public MeetingPage {
    Q_DECLARE_TR_FUNCTIONS(gridfire::ui::friends::JoinPage)

public:
    JoinPage(const QString& entered, const std::optional<net::Failure>& failure, TextTaker open)
        : MeetingPage(tr("Back")), field_(kit::makeField(entered)), open_(std::move(open)),
          browser_(linkSchemes())
    {
        setAccessibleName(tr("Join a friend"));
        status().say(accessibleName(), tr("To invite one yourself, choose “A friend” on a game's card."));
        field_->setAccessibleName(tr("Invitation or address"));
        field_->setPlaceholderText(tr("Paste your friend's message here"));
        field_->setFont(kit::scaledFont(font(), 1.2));
        field_->installEventFilter(this);
        list_->setAccessibleName(tr("Nearby games"));
        list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        list_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        list_->setMinimumHeight(5 * fontMetrics().lineSpacing());
        list_->setSpacing(2);
        QLabel* heading = kit::makeLabel(list_->accessibleName(), kit::TextRole::Muted);
        body().addWidget(field_);
        body().addWidget(kit::makePane(kit::makeColumn({heading, list_}, {.margins = QMargins(0, 6, 0, 0)})));
        const QString byHand = tr("If your friend reads them out, type the address and the code, as in "
                                  "%1. For KNavalBattle, type %2.")
                                   .arg("192.168.1.7:4000 K7QM2-XW9TD", "kbattleship://192.168.1.7");
        addMore(kit::makeColumn({kit::makeLabel(byHand, kit::TextRole::Muted), aboutNearby_}));
        showNearby();

        kit::onClick(addMainButton(tr("Join")), this, &JoinPage::join);
        connect(field_, &QLineEdit::returnPressed, this, &JoinPage::join);
        connect(&browser_, &net::nearby::Browser::changed, this, &JoinPage::showNearby);
        connect(list_, &QListWidget::activated, this, [this](const QModelIndex& index) {
            list_->item(index.row())->setSelected(true);
            join();
        });
        focusFirst(field_);

        if (failure)
            status().say(tr("That did not work."), NetworkWords::explain(*failure),
                         kit::StatusLine::Tone::Enemy);
        // What is typed next takes the place of the part that was wrong.
        const bool codeWasWrong = failure && failure->cause == net::Cause::WrongCode;
        const auto from = static_cast<int>(codeWasWrong ? entered.lastIndexOf('#') + 1 : 0);
        field_->setSelection(from, static_cast<int>(entered.size()) - from);
    }

private:
    // A whole invitation opens as it is pasted, as it would on any other page.
    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() != QEvent::KeyPress ||
            !static_cast<QKeyEvent*>(event)->matches(QKeySequence::Paste))
            return false;
        const QString text = QGuiApplication::clipboard()->text();
        if (!shell::readText(text))
            return false;
        open_(text);
        return true;
    }

    QString describe(const net::nearby::Game& listing) const
    {
        QStringList words{listing.name};
        for (const OtherProgram* program : otherPrograms()) {
            if (program->scheme() == listing.service)
                words << program->name();
        }
        if (const auto kind = storage::parseGame(listing.kind.toStdString());
            kind && listing.service == net::kScheme)
            words << shell::moduleOf(*kind).words().title;
        return (words << listing.address).join(" · ");
    }

    std::optional<net::nearby::Game> chosen() const
    {
        const QList<QListWidgetItem*> items = list_->selectedItems();
        return items.isEmpty() ? std::nullopt : std::optional(listed_.at(list_->row(items.first())));
    }

    void showNearby()
    {
        aboutNearby_->setText(
            browser_.unavailable()
                ? tr("Nearby games cannot be listed, because Avahi is not running here. An "
                     "invitation works all the same.")
                : tr("A game that is hosted on your local network appears here by itself."));
        const auto before = chosen();
        list_->clear();
        listed_ = browser_.games();
        for (const net::nearby::Game& game : listed_) {
            list_->addItem(describe(game));
            if (game == before)
                list_->setCurrentRow(list_->count() - 1);
        }
        // A game that goes must not take the keyboard with it.
        list_->parentWidget()->setVisible(!listed_.empty() || list_->hasFocus());
    }

    void join()
    {
        const auto [address, code] = net::readInvitation(field_->text());
        const auto game = chosen();
        QString text = field_->text();
        if (game && !address && !shell::readText(text))
            text.prepend(game->service + "://" + net::toText(net::Address{game->address, game->port}) + ' ');
        if (shell::readText(text))
            open_(text);
        else if (address || game)
            complain(tr("Type the code that your friend sees: ten letters and digits."));
        else if (code)
            complain(tr("Now type the address that your friend sees, such as %1, or pick a nearby game.")
                         .arg("192.168.1.7:4000"));
        else
            complain(text.trimmed().isEmpty() ? tr("Paste your friend's invitation, or pick a nearby game.")
                                              : NetworkWords::notAnInvitation());
        if (address.has_value() != code.has_value()) // The other part goes after this one.
            field_->setText(field_->text().trimmed() + ' ');
    }

    void complain(const QString& complaint)
    {
        status().say(accessibleName(), complaint, kit::StatusLine::Tone::Enemy);
        field_->setFocus();
    }

    QLineEdit* field_;
    QListWidget* list_ = new QListWidget;
    QLabel* aboutNearby_ = kit::makeLabel({}, kit::TextRole::Muted);
    TextTaker open_;
    net::nearby::Browser browser_;
    std::vector<net::nearby::Game> listed_;
};

} // namespace

MeetingPage* makeJoinPage(const QString& entered, const std::optional<net::Failure>& failure, TextTaker open)
{
    return new JoinPage(entered, failure, std::move(open));
}

} // namespace gridfire::ui::friends
