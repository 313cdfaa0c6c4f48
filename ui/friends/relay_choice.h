#pragma once

#include "ui/kit/settings/preferences.h"

#include <QDialog>

#include <functional>

class QLabel;
class QPlainTextEdit;

// Which relays the player has agreed to. No other is contacted.
namespace gridfire::ui::friends {

inline constexpr kit::SwitchSetting kUseRelaysSetting{"network/useRelays",
                                                      true}; ///< In one's own invitations.

QStringList agreedRelays(const kit::Preferences& preferences);
void agreeToRelays(kit::Preferences& preferences, const QStringList& urls);

/// Gives `then` the relays for a new invitation, having asked before their first use. None means pasting.
void chooseOwnRelays(QWidget* parent, kit::Preferences& preferences, std::function<void(QStringList)> then);
/// Asks about those of a friend's relays that are new. Unless the player cancels, `then` follows.
void askAboutFriendsRelays(QWidget* parent, kit::Preferences& preferences, QStringList urls,
                           std::function<void()> then);

/// Edits the relays of one's own invitations, and the others that have been agreed to.
class RelayDialog : public QDialog {
    Q_OBJECT

public:
    RelayDialog(kit::Preferences& preferences, QWidget* parent);

    void accept() override;

private:
    QPlainTextEdit* addList(const QString& title, const QStringList& urls);
    std::optional<QStringList> read(QPlainTextEdit& list, qsizetype most);

    kit::Preferences& preferences_;
    QPlainTextEdit* own_;
    QPlainTextEdit* others_ = nullptr;
    QLabel* complaint_;
};

} // namespace gridfire::ui::friends
