import { Card } from '../../components/Card';
import { ContactForm } from '../../components/ContactForm';

export default function Contact() {
  return (
    <>
      <h1>Get in touch</h1>
      <Card title="Write to the editors">
        <ContactForm />
      </Card>
    </>
  );
}
