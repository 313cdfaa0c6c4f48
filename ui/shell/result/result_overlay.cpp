#include "ui/shell/result/result_overlay.h"

#include "ui/kit/accessibility/held_focus.h"
#include "ui/kit/settings/settings.h"
#include "ui/kit/theme/theme.h"
#include "ui/kit/widgets/widgets.h"
#include "ui/opponents/scores.h"
#include "ui/shell/result/result_card.h"

#include <QApplication>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QTimer>

namespace gridfire::ui::result {
namespace {

constexpr int kEdge = 8;

} // namespace

ResultOverlay::ResultOverlay(storage::Record record, GameResult result, const QString& dataFolder,
                             control::Caches& caches, QWidget& page)
    : QWidget(&page), record_(std::move(record)), result_(std::move(result)),
      card_(new ResultCard(withLatest(result_, record_, standings_), this)),
      score_(kit::makeLabel({}, kit::TextRole::Heading)), bar_(makeBar())
{
    hide();
    page.installEventFilter(this);
    card_->installEventFilter(this);
    connect(card_, &ResultCard::foldRequested, this, &ResultOverlay::fold);
    // The keyboard comes back from the chat to the card, and not to the page under it.
    const auto takeFocusFromPage = [this] {
        const QWidget* holder = window()->focusWidget();
        if (isVisible() && !folded_ && parentWidget()->isAncestorOf(holder) && !isAncestorOf(holder))
            card_->setFocus();
    };
    connect(qApp, &QApplication::focusChanged, this, takeFocusFromPage, Qt::QueuedConnection);
    opponents::readStandings(*this, dataFolder, [this](const storage::Standings& standings) {
        standings_ = standings;
        retell();
    });
    if (result_.findFacts)
        findFacts(caches);
}

QWidget* ResultOverlay::makeBar()
{
    auto* bar = new kit::Card(this);
    QPushButton* unfold = kit::makeButton(tr("Result"));
    rematch_ = kit::makeButton(result_.summary.scenario ? tr("Play again") : tr("Rematch"));
    rematch_->setDefault(true);
    connect(unfold, &QPushButton::clicked, this, &ResultOverlay::open);
    connect(rematch_, &QPushButton::clicked, card_, &ResultCard::rematchRequested);
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(12, 3, 3, 3);
    row->addWidget(score_, 1);
    row->addWidget(unfold);
    row->addWidget(rematch_);
    return bar;
}

void ResultOverlay::findFacts(control::Caches& caches)
{
    judge_.run(result_.findFacts(caches), [this](const std::vector<Fact>& facts) {
        result_.facts = facts;
        retell();
    });
}

void ResultOverlay::catchUp(const storage::Record& record, Rematch rematch)
{
    record_ = record;
    card_->showRematch(rematch);
    dressRematchButton(*rematch_, rematch);
    retell();
}

void ResultOverlay::retell()
{
    const GameResult result = withLatest(result_, record_, standings_);
    card_->present(result);
    score_->setText(result.summary.scenario ? result.headline : scoreLine(result));
    place();
}

void ResultOverlay::openSoon(const kit::Preferences& preferences)
{
    const bool motion = preferences.get(kit::kMotionSetting);
    const auto pause = (motion ? 2 : 1) * kit::beatOf(preferences.get(kit::kSpeedSetting));
    if (result_.summary.surrendered) {
        open();
        return;
    }
    QTimer::singleShot(pause, this, [this, motion] {
        open();
        if (motion)
            card_->throwConfetti();
    });
}

void ResultOverlay::open()
{
    folded_ = false;
    place();
    show();
    raise();
    card_->show();
    kit::offerFocus(*card_);
    bar_->hide();
}

void ResultOverlay::fold()
{
    folded_ = true;
    place();
    bar_->show();
    bar_->findChild<QPushButton*>()->setFocus();
    card_->hide();
}

void ResultOverlay::place()
{
    const QRect page = parentWidget()->rect();
    const int barHeight = folded_ ? bar_->sizeHint().height() + kEdge : 0;
    parentWidget()->setContentsMargins(0, 0, 0, barHeight);
    if (folded_) {
        setGeometry(page.adjusted(0, page.height() - barHeight, 0, 0));
        bar_->setGeometry(rect().adjusted(kEdge, 0, -kEdge, -kEdge));
        return;
    }
    constexpr int kLinesWide = 33;
    const int wanted = std::max(kLinesWide * fontMetrics().height(), card_->minimumSizeHint().width());
    const int across = std::min(wanted, page.width() - 2 * kEdge);
    QRect card(0, 0, across, std::min(card_->heightForWidth(across), page.height() - 2 * kEdge));
    card.moveCenter(page.center());
    setGeometry(page);
    card_->setGeometry(card);
}

bool ResultOverlay::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == (watched == card_ ? QEvent::LayoutRequest : QEvent::Resize))
        place();
    return false;
}

void ResultOverlay::paintEvent(QPaintEvent* /*event*/)
{
    if (folded_)
        return;
    const kit::Theme& theme = kit::currentTheme();
    QPainter painter(this);
    painter.fillRect(rect(),
                     theme.look == kit::Look::Dark ? QColor(0, 0, 0, 140) : kit::withAlpha(theme.text, 0.4));
}

void ResultOverlay::mousePressEvent(QMouseEvent* /*event*/)
{
    if (!folded_)
        fold();
}

void ResultOverlay::keyPressEvent(QKeyEvent* event)
{
    if (event->key() != Qt::Key_Escape)
        QWidget::keyPressEvent(event);
    else if (folded_)
        open();
    else
        fold();
}

} // namespace gridfire::ui::result
