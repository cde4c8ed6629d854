const { createElement } = require('react');
const { renderToString } = require('react-dom/server');
const { formatClock, useClock, useGame } = require('tabiya/react');

function Clock() {
  const { game } = useGame({ timeControl: '180+2' });
  return createElement('time', null, formatClock(useClock(game, 'white')));
}

console.error = console.warn = console.log;
console.log(renderToString(createElement(Clock)));
