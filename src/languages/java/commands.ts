import { programs, type ActionTable, type CommandTable } from '../command-table.js';

export const commands: CommandTable = {
  manager: [programs('mvnw?|gradlew?')],
  skipsTests: [/^mvnw? .*-D(skipTests|maven\.test\.skip)(?!=false)/, /^gradlew? .*-x test\b/],
  build: [/^gradlew? (.* )?(assemble|classes|javadoc|compile\w+)( |$)/, /^mvnw? .*javadoc:/],
  buildsForItself: [/^\S*(mvnw?|gradlew?) /],
  globalInstall: [/^sdk\b/, /^mvnw? (.* )?(install|develop)( |$)/],
  startsContainer: [/^(mvnw?|gradlew?) .*(docker|build-?image)/i],
};

export const actions: ActionTable = {
  'gradle/gradle-build-action': (inputs) => inputs.arguments && `./gradlew ${inputs.arguments}`,
};
