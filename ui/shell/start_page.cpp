#include "ui/shell/start_page.h"

#include "ui/kit/widgets/widgets.h"
#include "ui/opponents/scores.h"
#include "ui/shell/game_card.h"
#include "ui/shell/main_window.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QTimer>

namespace gridfire::ui::shell {

StartPage::StartPage(MainWindow& window) : dataFolder_(window.controller().dataFolder())
{
    auto* cards = new QHBoxLayout;
    cards->setSpacing(16);
    for (const storage::GameKind kind : storage::allGames()) {
        const auto unfinished = window.controller().autosave().peek(kind);
        auto* card = new GameCard(kind, window, unfinished ? storage::summarise(*unfinished) : std::nullopt);
        connect(card, &GameCard::playRequested, this, &StartPage::playRequested);
        connect(card, &GameCard::resumeRequested, this, &StartPage::resumeRequested);
        connect(card, &GameCard::newGameRequested, this, &StartPage::newGameRequested);

        cards->addWidget(card, 1);
    }

    auto* content = new QWidget;
    content->setMaximumSize(100 * fontMetrics().height(), 58 * fontMetrics().height());
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(16, 6, 16, 14);
    column->addLayout(cards, 1);
    column->insertLayout(0, makeHeader()); // Added last, to come last for Tab.
    auto* page = new QHBoxLayout(this);
    page->setContentsMargins({});
    page->addWidget(content);
}

// Not as a focus proxy: Tab would come round to that, and pass over the picker above it.
void StartPage::focusInEvent(QFocusEvent* /*event*/)
{
    findChild<GameCard*>()->playButton().setFocus();
}

QLayout* StartPage::makeHeader()
{
    QLabel* title = kit::makeLabel("Gridfire", kit::TextRole::Title);
    title->setFont(kit::scaledFont(font(), 2.4, QFont::Bold));
    auto* header = new QHBoxLayout;
    header->addWidget(title);
    header->addSpacing(10);
    QPushButton* friends = kit::makeButton(tr("Play a friend"));
    friends->setToolTip(tr("At another computer, over the network."));
    friends->setAccessibleDescription(friends->toolTip());
    connect(friends, &QPushButton::clicked, this, &StartPage::friendsRequested);
    header->addWidget(friends);
    header->addStretch();
    const auto addLink = [&](const QString& text, void (StartPage::*request)()) {
        QPushButton* link = kit::makeLink(text);
        connect(link, &QPushButton::clicked, this, request);
        header->addWidget(link);
    };
    addLink(tr("Open…"), &StartPage::openRequested);
    addLink(tr("History"), &StartPage::historyRequested);
    addLink(tr("Statistics"), &StartPage::statisticsRequested);
    return header;
}

// Reading the history must not compete with the first frame.
void StartPage::paintEvent(QPaintEvent* event)
{
    kit::Page::paintEvent(event);
    if (std::exchange(painted_, true))
        return;
    QTimer::singleShot(0, this, [this] {
        opponents::readStandings(*this, dataFolder_, [this](const storage::Standings& standings) {
            for (GameCard* card : findChildren<GameCard*>())
                card->setStandings(standings);
        });
    });
}

} // namespace gridfire::ui::shell
