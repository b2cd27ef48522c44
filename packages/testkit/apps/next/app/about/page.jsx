import { Button } from '../../components/Button';
import { Card } from '../../components/Card';

export default function About() {
  return (
    <>
      <h1>About the journal</h1>
      <p>
        Field Notes began as a notebook passed between friends. Each issue follows one route from its first step to its
        last, with maps drawn on the way.
      </p>
      <p>We take no advertising, and readers pay for every page.</p>
      <Card title="Write for us">
        <p>We read every pitch within a month.</p>
        <Button>Send a pitch</Button>
      </Card>
    </>
  );
}
