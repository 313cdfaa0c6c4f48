#include "ui/war/editor/fairness_bar.h"

#include "ui/kit/theme/art.h"
#include "ui/kit/theme/theme.h"

#include <QPainterPath>
#include <QtConcurrentMap>

#include <numeric>

namespace gridfire::ui::editor {

FairnessBar::FairnessBar()
{
    constexpr int kGames = 50;
    setAccessibleName(tr("Games played"));
    setRange(0, kGames);
    setFixedHeight(10);
    hide();
    connect(&games_, &QFutureWatcherBase::resultReadyAt, this, [this](int index) {
        results_.add(games_.resultAt(index));
        setValue(results_.games());
        update();
    });
}

void FairnessBar::start(const war::Setup& setup, Seat own)
{
    setup_ = setup;
    own_ = own;
    results_ = {};
    std::vector<std::uint64_t> seeds(maximum());
    std::iota(seeds.begin(), seeds.end(), 1);
    games_.setFuture(QtConcurrent::mapped(
        &pool_, std::move(seeds),
        std::function([setup](std::uint64_t seed) { return playTrial(setup, Seed{seed}); })));
    setValue(0);
    show();
}

void FairnessBar::clear()
{
    games_.cancel();
    setup_.reset();
    results_ = {};
    hide();
    setValue(0);
}

kit::StatusLine::Message FairnessBar::report() const
{
    constexpr int kTooManyDrawsPercent = 10;
    if (running())
        return {tr("Two generals are playing it…")};
    const QString figures =
        tr("Your side won %1, the enemy %2, and neither %3. Typical length in rounds: %4. The discs show "
           "where they fought.")
            .arg(results_.wins[own_])
            .arg(results_.wins[opponentOf(own_)])
            .arg(results_.draws)
            .arg(results_.medianRounds());
    if (const std::optional<Seat> favoured = results_.favoured())
        return {favoured == own_ ? tr("It favours your side") : tr("It favours the enemy"),
                tr("The sides’ resources can even it out.") + ' ' + figures, kit::StatusLine::Tone::Enemy};
    const bool drawish = 100 * results_.draws >= kTooManyDrawsPercent * maximum();
    return {drawish ? tr("It often ends in a draw") : tr("It is fair"), figures,
            kit::StatusLine::Tone::Success};
}

// The two sides grow towards each other, and the notch is where they would meet on a fair map.
void FairnessBar::paintEvent(QPaintEvent* /*event*/)
{
    const kit::Theme& theme = kit::currentTheme();
    const qreal game = static_cast<qreal>(width()) / maximum();
    const qreal own = results_.wins[own_] * game;
    const qreal enemy = results_.wins[opponentOf(own_)] * game;
    kit::SmoothPainter painter(this);
    QPainterPath outline;
    outline.addRoundedRect(rect(), 5, 5);
    painter.setClipPath(outline);
    painter.fillRect(rect(), theme.border);
    painter.fillRect(QRectF(0, 0, own, height()), theme.accent);
    painter.fillRect(QRectF(own, 0, results_.draws * game, height()), theme.mutedText);
    painter.fillRect(QRectF(width() - enemy, 0, enemy, height()), theme.danger);
    painter.fillRect(width() / 2 - 1, 0, 2, height(), theme.window);
}

} // namespace gridfire::ui::editor
