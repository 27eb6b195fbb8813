import Anthropic from '@anthropic-ai/sdk';
import { API_KEY, call, say, startModelServer } from '../support/model-server.js';

const user = (...content) => ({ role: 'user', content });
const marked = { ...say('Go.'), cache_control: { type: 'ephemeral' } };
const result = ({ content }) => ({
  type: 'tool_result',
  tool_use_id: content[1].id,
  content: 'ok',
});

test.each([
  [/temperature/, () => ({ temperature: 0 })],
  [/tool_choice/, () => ({ tool_choice: { type: 'any' } })],
  [/thinking/, () => ({ thinking: { type: 'enabled', budget_tokens: 2000 } })],
  [/cache_control/, () => ({ messages: [user(...Array(5).fill(marked))] })],
  [/non-whitespace/, () => ({ messages: [user(say(' '))] })],
  [/surrogate/, () => ({ messages: [user(say('\ud83d'))] })],
  [/prefill/, (first) => ({ messages: [first, { role: 'assistant', content: [say('I')] }] })],
  [/without tool_result/, (first, turn) => ({ messages: [first, turn, user(say('And?'))] })],
  [/unexpected tool_use_id/, (_, turn) => ({ messages: [user(result(turn))] })],
  [/edited/, (_, turn) => ({ messages: [user(say('Stop.')), turn, user(result(turn))] })],
  [
    /edited/,
    (first, turn) => ({
      messages: [first, { ...turn, content: turn.content.slice(1) }, user(result(turn))],
    }),
  ],
])('the scripted server refuses what the real one does: %s', async (why, fault) => {
  const server = await startModelServer({ '*': [call('look')] });
  const client = new Anthropic({ apiKey: API_KEY, baseURL: server.url });
  const send = (request) =>
    client.messages.stream({ model: 'any', max_tokens: 100, ...request }).finalMessage();
  const first = user(say('Go.'));
  const { content } = await send({ messages: [first] });

  const faulty = send({ messages: [first], ...fault(first, { role: 'assistant', content }) });

  await expect(faulty).rejects.toMatchObject({ status: 400 });
  expect(server.rejected.splice(0)).toEqual([expect.stringMatching(why)]);
});
