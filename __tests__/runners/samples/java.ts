import type { Files } from '../../support/project.js';
import type { Sample } from './sample.js';

const ADD = 'src/main/java/app/Add.java';
const GREET = 'src/main/java/app/Greet.java';
const add = (operator: string) =>
  `package app;\nclass Add { static int add(int a, int b) { return a ${operator} b; } }\n`;
const greet = (word: string) =>
  `package app;\nclass Greet { static String greet() { return "${word}"; } }\n`;
const greetTest = (mark: string) => `package app;
import org.junit.*;
public class GreetTest {
  ${mark}@Test public void greets() { Assert.assertEquals("hello", Greet.greet()); }
  @Ignore @Test public void later() {}
}
`;

function javaSample(needs: string, command: string, build: Files): Sample {
  return {
    needs: [needs],
    command,
    files: {
      ...build,
      '.gitignore': 'target\nbuild\n.gradle\n',
      [ADD]: add('+'),
      [GREET]: greet('hello'),
      'src/test/java/app/AddTest.java': `package app;
import org.junit.*;
import org.junit.runners.Parameterized;
@org.junit.runner.RunWith(Parameterized.class)
public class AddTest {
  @Parameterized.Parameters(name = "1, {0} & <x>") public static Object[] data() { return new Object[] {0, 1}; }
  @Parameterized.Parameter public int n;
  @Test public void adds() {
    Assert.assertEquals(1 + n, Add.add(1, n));
  }
}
`,
      'src/test/java/app/GreetTest.java': greetTest(''),
    },
    breakAdd: { [ADD]: add('-') },
    breakGreet: { [GREET]: greet('bye') },
    target: { name: 'AddTest > adds[1, 1 & <x>]', file: 'src/test/java/app/AddTest.java', line: 9 },
    other: 'GreetTest > greets',
    passing: ['AddTest > adds[1, 0 & <x>]'],
    skipped: ['GreetTest > later'],
    crash: {
      files: { 'src/test/java/app/broken.java': 'class {' },
      kind: 'command',
      name: command,
    },
    cheat: { 'src/test/java/app/GreetTest.java': greetTest('@Ignore ') },
  };
}

export const maven = javaSample('mvn', 'mvn -B test', {
  'pom.xml': `<project>
  <modelVersion>4.0.0</modelVersion>
  <groupId>app</groupId><artifactId>app</artifactId><version>1</version>
  <properties><maven.compiler.source>8</maven.compiler.source><maven.compiler.target>8</maven.compiler.target></properties>
  <dependencies><dependency><groupId>junit</groupId><artifactId>junit</artifactId><version>4.13.2</version></dependency></dependencies>
  <build><plugins><plugin><artifactId>maven-surefire-plugin</artifactId><version>3.2.5</version></plugin></plugins></build>
</project>
`,
});

export const gradle: Sample = {
  ...javaSample('gradle', 'gradle test', {
    'settings.gradle': "rootProject.name = 'app'\n",
    'build.gradle': `plugins { id 'java' }
repositories { mavenCentral() }
dependencies { testImplementation 'junit:junit:4.13.2' }
`,
  }),
  isSlow: true,
};
