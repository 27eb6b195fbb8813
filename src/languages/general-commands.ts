import { installingGloballyWith, installingWith, type CommandTable } from './command-table.js';

/** The commands that belong to none of PRoctor's languages. */
export const GENERAL_COMMANDS: CommandTable = {
  test: [/^rspec( |$)/],
  writesProject: [/^(protoc|(buf|sqlc) generate|gzip|brotli)( |$)/],
  harmless: [
    /^(:|true|false|test|echo|printf|exit|return|set|shopt|shift|read|cd|pushd|popd|pwd|command|which|type|hash|wait|sleep|date|env|printenv|uname|nproc|cat|ls|find|grep|egrep|rg|sed|awk|cut|tr|sort|uniq|head|tail|wc|diff|cmp|comm|jq|xargs|tput|dirname|basename|realpath|readlink|mktemp|mkdir|touch|chmod|rm|cp|mv|tee|git)( |$)|^\S+ (--version|-V|-v|version)$/,
  ],
  install: [installingWith('bundle|composer')],
  globalInstall: [
    /^(apt(-get)?|dpkg|apk|yum|dnf|brew|snap|choco|asdf|mise)\b/,
    installingGloballyWith('gem|pre[-_]commit'),
  ],
  changesMachine: [/^(systemctl|service|sysctl|mount|kill(all)?|pkill|crontab|dd|chown)\b/],
  changesFiles: [
    /^(rm|rmdir|mv|cp|ln|mkdir|touch|chmod|tee|install|truncate|tar|unzip)\b|^sed .*-i|^find .*-delete/,
  ],
  publishes: [
    /^(vercel|netlify|wrangler|firebase|surge|serverless|sls|cdk|sst|codecov\w*|coveralls|chromatic|sentry-cli)$/,
  ],
};
