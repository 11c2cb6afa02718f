// The least that a blessed program can do: the yardstick for start-up.
import blessed = require("blessed");

const screen = blessed.screen({ terminal: require.resolve("blessed/usr/xterm-256color") });
blessed.box({ parent: screen, content: "hello" });
screen.key("q", () => screen.destroy());
screen.render();
